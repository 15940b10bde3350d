"""Using a game through its presenter, with no window and no worker process."""

from cardtable.art.cards import CardLook
from cardtable.layout.geometry import Size
from cardtable.presenters.screen import Display
from cardtable.wording.language import speaking


class WaitingWorker:
    """Stands in for a `TaskQueue`. Its tasks run in this process, when the test says so."""

    is_failing = False

    def __init__(self, time_limit):
        self.jobs = []

    def submit(self, task, done, failed=None, *, urgent=False, owner=None):
        self.jobs.insert(0 if urgent else len(self.jobs), (task, done, owner))

    def cancel(self, owner):
        self.jobs = [job for job in self.jobs if job[2] is not owner]

    def close(self):
        self.jobs = []

    def finish(self):
        while self.jobs:
            task, done, _ = self.jobs.pop(0)
            done(task())


class Person(Display):
    """One viewer. It keeps what it is shown and asked, and answers Yes unless `agrees` is False."""

    agrees = True
    seed_to_type = ""

    def __init__(self, presenter, size=(800, 560), language=None):
        self.presenter, self.controller = presenter, presenter.controller
        self.language, self._size = language, Size(*size)
        self.remark, self.clipboard = "", None
        self.frames, self.questions, self.dialogs, self.documents, self.visits = [], [], [], [], []
        self._options = {}
        presenter.display = self

    # What a person sees.

    @property
    def screen(self):
        with speaking(self.language):
            return self.presenter.screen()

    @property
    def status(self):
        return self.remark or self.screen.status

    @property
    def log(self):
        with speaking(self.language):
            return self.presenter.log.text().splitlines()

    def sprites(self, kind=None):
        with speaking(self.language):
            sprites = self.screen.felt(self._size).sprites
            return [sprite for sprite in sprites if kind in (None, sprite.key.kind)]

    def face_up(self):
        """The sprites of the cards that show their faces, bottom first."""
        return [s for s in self.sprites() if isinstance(s.look, CardLook) and s.look.face]

    def reason(self, name):
        """Why a button is disabled."""
        return self.screen.buttons[name].reason

    # What a person does.

    def press(self, name):
        assert not self.reason(name)
        with speaking(self.language):
            self.presenter.press(name)

    def tap(self, sprite):
        with speaking(self.language):
            if sprite.usable:
                self.presenter.tap(sprite.key)
            else:
                self.presenter.miss(sprite.key)

    def wait(self):
        """Until the computers have replied, and all that was asked for has been worked out."""
        self.controller.worker.finish()

    # What a presenter asks of its display.

    @property
    def felt_size(self):
        return self._size

    def show_frames(self, frames, queued=False):
        frames = list(frames)
        self.frames += frames
        super().show_frames(frames)

    def set_auto_play(self, on):
        self.is_auto_playing = on

    def say(self, remark=""):
        self.remark = remark

    def confirm(self, question, answers=(), harmless=False):
        self.questions.append(question)
        return self.agrees

    def ask_for_seed(self):
        return self.seed_to_type

    def open_dialog(self, name):
        self.dialogs.append(name)

    def preview(self, document):
        self.documents.append(document)

    def copy(self, text, remark=""):
        self.clipboard = text

    def go_to(self, activity, handed=None):
        self.visits.append((activity, handed))

    def options(self, kind):
        return kind(**{name: value for name, value in self._options.items() if hasattr(kind, name)})

    def set_options(self, **values):
        self._options |= values
