"""Dealing's steps, status and paper."""

from dataclasses import replace

from PySide6.QtGui import QAction, QKeySequence

from cardtable.engine.shuffle import Chance, clean_seed, fresh_seed
from cardtable.printing.document import Document, Section
from cardtable.ui.activities.activity import Activity
from cardtable.ui.activities.dealing.arrangement import Laid
from cardtable.ui.activities.dealing.choices import sort_names
from cardtable.ui.activities.dealing.handling import Handling
from cardtable.ui.activities.dealing.menus import Menus
from cardtable.ui.activities.dealing.model import DeskModel
from cardtable.ui.activities.dealing.panel import DealingPanel
from cardtable.ui.activities.dealing.presets import Presets
from cardtable.ui.activities.dealing.sets import Sets
from cardtable.ui.focus import uses_keyboard
from cardtable.ui.settings import Settings
from cardtable.ui.theme import icon
from cardtable.ui.widgets import Choice, row, tool_button
from cardtable.wording.cards import card_count
from cardtable.wording.dealing import pack_name, pack_text, seed_text
from cardtable.wording.hands import hands_text
from cardtable.wording.language import translate


class Dealing(Activity):
    model: DeskModel
    panel: DealingPanel

    def __init__(self, model: DeskModel, settings: Settings) -> None:
        super().__init__(model, settings)
        model.reword()
        commands, menus = self.commands, Menus(self, self.commands, model, self._next_seed)
        at_once, *steps = self._step_commands()
        presets, sets = (
            Presets(self, commands, model, self._next_seed),
            Sets(self, commands, model, self._next_seed),
        )
        presets.remarked.connect(self.say)
        table = [
            at_once,
            None,
            *steps,
            None,
            presets.menu,
            *menus.setup_entries(),
            None,
            *self._seed_commands(),
        ]
        copy = commands.add(
            "copy-hands",
            translate("Dealing", "&Copy the Hands as Text"),
            lambda: self.copy(hands_text(model.hands, settings.now.notation)),
            keys=QKeySequence.StandardKey.Copy,
            icon="copy",
        )
        copy.setIconText(translate("Window", "Copy"))
        self.menus = [
            commands.menu(translate("Dealing", "&Table"), table),
            menus.hands_menu(settings, copy),
            sets.menu,
        ]
        self.panel = DealingPanel(model, settings, commands, menus.quick_setups, presets)

        self._sort = Choice("sort", sort_names(), menus.sort_by)
        self._sort.setAccessibleName(translate("Dealing", "Sort the hands"))
        self._directions = {False: icon("ascending"), True: icon("descending")}
        reverse, rest = (
            tool_button(commands["reverse"]),
            tool_button(commands["spread-rest"], text=True),
        )
        self._pager = [tool_button(commands[name]) for name in ("previous-deal", "next-deal")]
        self.tools.setLayout(row(self._sort, reverse, rest, *self._pager, None))
        for step in steps:
            self.add_button(step)
        self.controls.addSpacing(14)
        self.add_button(at_once, "primary")

        Handling(self.felt, model).remarked.connect(self.say)
        model.moved_on.connect(self._moved_on)
        self.felt.keys.moved.connect(self.changed)
        model.gave_way.connect(self._gave_way)
        settings.changed.connect(self.refresh)

    @staticmethod
    def new_model() -> DeskModel:
        return DeskModel()

    @staticmethod
    def at_a_glance(model: DeskModel) -> Laid:
        return Laid(model.desk)

    def _step_commands(self) -> list[QAction]:
        add, model = self.commands.add, self.model
        gather = translate(
            "Dealing", "The cards are dealt. Click Shuffle or New Pack to gather them."
        )

        to_order = translate(
            "Sets", "Deals to order are drawn whole. Clear the conditions to use the steps."
        )

        def needs_freedom() -> str:
            return to_order if model.desk.plan.demands and not model.desk.opened else ""

        def needs_pack() -> str:
            return gather if model.desk.is_dealt else ""

        return [
            add(
                "shuffle-and-deal",
                translate("Dealing", "Shuffle &and Deal"),
                lambda: self._deal_from(self._next_seed()),
                keys=QKeySequence.StandardKey.New,
            ),
            add(
                "new-pack",
                translate("Dealing", "New &Pack"),
                lambda: model.change(model.desk.new_pack()),
                keys="N",
                tip=translate("Dealing", "Spread a new pack in order"),
                obstacle=needs_freedom,
            ),
            add(
                "shuffle",
                translate("Dealing", "&Shuffle"),
                lambda: model.change(model.desk.shuffled(self._next_seed())),
                keys="S",
                tip=translate("Dealing", "Shuffle the pack and spread it"),
                obstacle=needs_freedom,
            ),
            add(
                "cut",
                translate("Dealing", "&Cut"),
                lambda: model.change(model.desk.cut_at_random(Chance(fresh_seed(), "cut"))),
                keys="C",
                tip=translate("Dealing", "Cut at random, or click a card to cut there"),
                obstacle=needs_pack,
            ),
            add(
                "deal",
                translate("Dealing", "&Deal"),
                lambda: model.change(model.desk.dealt()),
                keys="D",
                tip=translate("Dealing", "Deal the pack as it lies"),
                obstacle=needs_pack,
            ),
        ]

    def _seed_commands(self) -> list[QAction]:
        add = self.commands.add
        no_seed = translate("Dealing", "These cards have no seed that is known.")
        type_first = translate("Dealing", "Type or paste a seed first.")
        add(
            "use-seed",
            translate("Dealing", "Deal from This Seed"),
            lambda: self._deal_from(self._next_seed()),
            icon="go",
            obstacle=lambda: "" if self._typed_seed() else type_first,
        )
        return [
            add(
                "copy-seed",
                translate("Dealing", "Cop&y the Seed"),
                self._copy_seed,
                icon="copy",
                obstacle=lambda: "" if self.model.desk.known_seed else no_seed,
            ),
            add(
                "enter-seed",
                translate("Dealing", "Deal from a S&eed…"),
                lambda: self._deal_from(self.ask_for_seed()),
            ),
        ]

    def _typed_seed(self) -> str:
        return self.panel.seed.text().strip() if self.panel.seed.isModified() else ""

    def _next_seed(self) -> str:
        """A seed that is waiting in the panel is meant for the next shuffle."""
        seed = self._typed_seed() or fresh_seed()
        self.panel.seed.setModified(False)
        return clean_seed(seed)

    def _deal_from(self, seed: str) -> None:
        if seed:
            self.panel.seed.setModified(False)
            self.model.change(self.model.desk.dealt_from(clean_seed(seed)))

    def _copy_seed(self) -> None:
        desk = self.model.desk
        remark = translate("Dealing", "Seed copied. With the same setup it gives this deal again.")
        if isinstance(desk.setup.cut, int):
            remark = translate(
                "Dealing", "Seed copied. To get this deal again, cut after {cards} too."
            )
        self.copy(desk.known_seed or "", remark.format(cards=card_count(desk.cut)))

    def _gave_way(self) -> None:
        remark = translate(
            "Dealing", "The pack has {cards}, so other choices were lowered or dropped to fit."
        )
        self.say(remark.format(cards=card_count(self.model.desk.setup.size)))

    def _moved_on(self) -> None:
        self.remark = ""
        self.refresh()

    def refresh(self) -> None:
        desk = self.model.desk
        self._sort.show_value(desk.sorting.by)
        reverse = self.commands["reverse"]
        reverse.setIcon(self._directions[desk.sorting.descending])
        for button in self._pager:
            button.setVisible(desk.count > 1)
        super().refresh()
        self._sort.setEnabled(desk.is_dealt)
        self._sort.setToolTip(self._sort.accessibleName() if desk.is_dealt else reverse.toolTip())

    def status(self) -> str:
        desk = self.model.desk
        if desk.sealed and not desk.opened:
            return translate(
                "Sets", "Sealed. Copy the seed and keep it safe: pages and files will not have it."
            )
        if desk.is_dealt and uses_keyboard(self):
            return translate(
                "Keys", "Shift and an arrow key move a card. Enter on a name turns the hand over."
            )
        if desk.is_dealt:
            return translate(
                "Dealing", "Drag a card to reorder a hand, or click a name to turn it over."
            )
        if desk.cut:
            return translate("Dealing", "Cut after {cards}. Now click Deal.").format(
                cards=card_count(desk.cut)
            )
        if desk.seed is None:
            return translate("Dealing", "A new pack, in order. Now click Shuffle.")
        return translate("Dealing", "Shuffled. Click a card to cut there, or click Cut or Deal.")

    def tally(self) -> str:
        desk = self.model.desk
        if desk.is_dealt and (desk.count > 1 or desk.opened):
            return translate("Commands", "Deal {number} of {count}").format(
                number=desk.index + 1, count=desk.count
            )
        dealt = desk.setup.dealt if desk.is_dealt else 0
        return translate("Dealing", "Dealt {dealt} of {size}").format(
            dealt=dealt, size=desk.setup.size
        )

    def document(self) -> Document:
        from cardtable.printing.deals import deals_document

        desk, hands = self.model.desk, self.model.hands
        if desk.is_dealt:
            return replace(deals_document(self.model.shown_set()), is_of_deals=True)
        footnote = "" if desk.sealed else seed_text(desk.seed)
        return Document(
            pack_name(desk),
            pack_text(desk.setup, desk.cut),
            lambda: [Section(hands)],
            footnote,
            is_of_deals=True,
        )
