"""The process that does the window's heavy sums. It ends when its input does, so with the window.

Questions and answers are pickles on a private pipe between two copies of this program.
"""

import os
import pickle
import struct
from typing import Literal

FLAG = "--worker"
HEADER = struct.Struct(">I")  # the length of the pickle that follows

Task = Literal["advise", "edge", "chart"]


def packed(message: object) -> bytes:
    data = pickle.dumps(message)
    return HEADER.pack(len(data)) + data


def serve() -> int:
    """Answer each (task, argument) in turn; None means that there is no answer."""
    from cardtable.engine.blackjack import analysis
    from cardtable.engine.refusal import Refusal

    # By number: a windowed program may have no sys.stdin, though it was given the pipes.
    questions, answers = os.fdopen(0, "rb", closefd=False), os.fdopen(1, "wb", closefd=False)
    while header := questions.read(HEADER.size):
        task, argument = pickle.loads(questions.read(*HEADER.unpack(header)))
        try:
            answer = getattr(analysis, task)(argument)
        except Refusal:
            answer = None
        try:
            answers.write(packed(answer))
            answers.flush()
        except BrokenPipeError:
            os._exit(0)  # a normal exit would try to flush again, and complain
    return 0
