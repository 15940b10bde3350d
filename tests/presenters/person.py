"""Using a game through its presenter, with no window and no worker process."""

from PySide6.QtCore import QObject, Signal

from cardtable.art.cards import CardLook
from cardtable.formats.saves.save_file import at_once, read_save, write_save
from cardtable.layout.geometry import Size
from cardtable.presenters.screen import Display, plain_text
from cardtable.presenters.tableau import Key
from cardtable.wording.language import speaking


class WaitingWorker(QObject):
    """Stands in for a `TaskQueue`. Its tasks run in this process, when the test says so."""

    failing_changed = Signal()
    is_failing = False

    def __init__(self, time_limit, niceness=0):
        super().__init__()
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

    def sprite(self, kind, number=0):
        [found] = [sprite for sprite in self.sprites() if sprite.key == Key(kind, number)]
        return found

    def look(self, kind, number=0):
        return self.sprite(kind, number).look

    def faces(self):
        """The cards on the felt, bottom first; ? is face down."""
        return [s.look.face.code if s.look.face else "?" for s in self.sprites("card")]

    def usable_cards(self):
        return [sprite for sprite in self.sprites("card") if sprite.usable]

    def text(self, name):
        """What a button says on the rail or the toolbar."""
        button = self.screen.buttons[name]
        return button.short or plain_text(button.text)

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

    def click(self, name):
        """Press a button that must be in sight, and not only in a menu."""
        assert name in (*self.screen.rail, *self.screen.tools)
        self.press(name)

    def tap(self, sprite):
        self.say()
        with speaking(self.language):
            if sprite.usable:
                self.presenter.tap(sprite.key)
            else:
                self.presenter.miss(sprite.key)

    def drag(self, sprite, point):
        assert sprite.draggable
        with speaking(self.language):
            self.presenter.drag(sprite.key, point)
            self.presenter.drop(sprite.key, point, point)

    def save(self):
        return read_save(write_save("game", self.controller.to_json()))

    def open(self, save):
        at_once(self.controller.read(save)).put_on_table()

    def after_a_restart(self):
        """Return a viewer of a new controller, which goes on from what this one would store."""
        controller = type(self.controller)()
        person = Person(type(self.presenter)(controller), self._size, self.language)
        controller.resume(read_save(write_save("game", self.controller.state_to_json())))
        return person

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
