"""Dealing's view: the steps from new pack to deal, the seed, the status line and printing."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction, QKeySequence

from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.record import COMPASS, Record
from cardtable.engine.handover import PlayToKeep
from cardtable.engine.shuffle import Chance, clean_seed, fresh_seed
from cardtable.printing.document import Document, Layout, Section
from cardtable.ui.activities.dealing.auction_actions import AuctionActions
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.edit_actions import EditActions
from cardtable.ui.activities.dealing.menus import Menus
from cardtable.ui.activities.dealing.model import DealingModel
from cardtable.ui.activities.dealing.panel import DealingPanel
from cardtable.ui.activities.dealing.play_actions import PlayActions
from cardtable.ui.activities.dealing.preset_actions import PresetActions
from cardtable.ui.activities.dealing.sealed_set import SealedSetActions
from cardtable.ui.activities.dealing.set_actions import SetActions
from cardtable.ui.activities.dealing.solving_dialog import solve_shown
from cardtable.ui.activities.dealing.table_input import TableInput
from cardtable.ui.activities.plugin import Plugin
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.settings import Settings
from cardtable.ui.table.widget import set_gold
from cardtable.ui.widgets.controls import Choice, label, row, tool_button
from cardtable.ui.widgets.focus import uses_keyboard
from cardtable.ui.widgets.theme import icon
from cardtable.wording.cards import card_count
from cardtable.wording.dealing import ShownSet, pack_name, pack_text, sort_names
from cardtable.wording.hands import hands_text, seed_text
from cardtable.wording.language import translate

_MOST_AT_FOUR_A_PAGE = 16  # boards; a longer set is first offered at 18 to a page


class DealingView(ActivityView):
    controller: DealingController
    panel: DealingPanel

    def __init__(self, controller: DealingController, settings: Settings) -> None:
        super().__init__(controller, settings)
        model = self.model = controller.model
        model.reword()
        actions, menus = self.action_set, Menus(self, self.action_set, controller)
        at_once, *steps = self._step_actions()
        presets = PresetActions(self, actions, controller)
        AuctionActions(self, controller)
        edits = EditActions(self, actions, controller, settings)
        self._sealed = sealed = SealedSetActions(self, controller, presets)
        sets = SetActions(self, actions, controller, edits)
        menus.quick_setups.addActions([actions["lesson"], sealed.deal])
        edits.remarked.connect(self.say)
        self._plays = plays = PlayActions(self, controller, presets)
        presets.remarked.connect(self.say)
        table = [
            at_once,
            None,
            *steps,
            self._compare_action(),
            None,
            plays.play_out,
            plays.freely,
            plays.as_lesson,
            plays.game,
            plays.together,
            None,
            presets.menu,
            *menus.setup_entries(),
            None,
            *self._seed_actions(),
        ]
        all_turned = translate("Dealing", "Every hand is turned over.")
        copy = actions.add(
            "copy-hands",
            translate("Dealing", "&Copy the Hands as Text"),
            lambda: self.copy(hands_text(model.hands.text_hands(), settings.now.notation)),
            keys=QKeySequence.StandardKey.Copy,
            icon="copy",
            disabled_reason=lambda: all_turned if model.desk.is_face_down else "",
        )
        copy.setIconText(translate("Window", "Copy"))
        self.menus = [
            actions.menu(translate("Dealing", "&Table"), table),
            menus.hands_menu(settings, copy),
            sets.menu,
        ]
        self.panel = DealingPanel(controller, settings, actions, menus.quick_setups, presets, edits)

        self._sort = Choice(
            "sort", translate("Dealing", "Sort the hands"), sort_names(), menus.sort_by
        )
        self._directions = {False: icon("ascending"), True: icon("descending")}
        reverse = tool_button(actions["reverse"])
        rest = tool_button(actions["spread-rest"], text=True)
        self._pager = [tool_button(actions[name]) for name in ("previous-deal", "next-deal")]
        self._rest, compare = rest, tool_button(actions["compare"], text=True)
        together = tool_button(plays.together, text=True)
        sort = row(label(translate("Dealing", "Sort")), self._sort, spacing=5)
        self.tools.setLayout(row(sort, reverse, *self._pager, together, compare, rest, None))
        self._unlocked_buttons = list(map(self.add_button, steps))
        self.controls.addSpacing(14)
        self._at_once = self.add_button(at_once, "primary")
        self._unlocked_buttons.append(self.add_button(plays.play_out))
        self._as_lesson = self.add_button(plays.as_lesson)
        self._locked_buttons = [
            *map(self.add_button, (sealed.turn_up, sealed.copy_seed, sealed.pages)),
            self.add_button(sealed.export, "primary"),
        ]

        TableInput(self.felt, controller).remarked.connect(self.say)
        model.changed.connect(self._follow_change)
        self.felt.keys.moved.connect(self.refresh_later)
        controller.setup_adjusted.connect(self._report_adjustment)

    def _step_actions(self) -> list[QAction]:
        add, model = self.action_set.add, self.model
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
                lambda: self._deal_from(self.controller.next_seed()),
                keys=QKeySequence.StandardKey.New,
            ),
            add(
                "new-pack",
                translate("Dealing", "New &Pack"),
                lambda: self.controller.change(model.desk.new_pack()),
                keys="N",
                tip=translate("Dealing", "Spread a new pack in order"),
                disabled_reason=needs_freedom,
            ),
            add(
                "shuffle",
                translate("Dealing", "&Shuffle"),
                lambda: self.controller.change(model.desk.shuffled(self.controller.next_seed())),
                keys="S",
                tip=translate("Dealing", "Shuffle the pack and spread it"),
                disabled_reason=needs_freedom,
            ),
            add(
                "cut",
                translate("Dealing", "&Cut"),
                lambda: self.controller.change(
                    model.desk.cut_at_random(Chance(fresh_seed(), "cut"))
                ),
                keys="C",
                tip=translate("Dealing", "Cut at random, or click a card to cut there"),
                disabled_reason=needs_pack,
            ),
            add(
                "deal",
                translate("Dealing", "&Deal"),
                lambda: self.controller.change(model.desk.dealt()),
                keys="D",
                tip=translate("Dealing", "Deal the pack as it lies"),
                disabled_reason=needs_pack,
            ),
        ]

    def _compare_action(self) -> QAction:
        def toggle() -> None:
            desk = self.model.desk
            if desk.comparing:
                self.controller.change(desk.uncompared())
            else:
                self.controller.change(desk.compared(self.controller.next_seed()))

        def obstacle() -> str:
            desk = self.model.desk
            if desk.is_dealt and desk.turned:
                return translate("Editing", "Turn all the hands face up first.")
            if desk.written:
                return translate("Dealing", "No one shuffle gave these deals. Click Shuffle first.")
            return ""

        return self.action_set.add(
            "compare",
            translate("Dealing", "&Before and After"),
            toggle,
            keys="B",
            icon="compare",
            tip=translate("Dealing", "Show the pack before and after the shuffle"),
            disabled_reason=obstacle,
            checked=lambda: self.model.desk.comparing,
        )

    def _seed_actions(self) -> list[QAction]:
        add = self.action_set.add
        no_seed = translate("Dealing", "These cards have no seed that is known.")
        type_first = translate("Dealing", "Type or paste a seed first.")
        add(
            "use-seed",
            translate("Dealing", "Deal from This Seed"),
            lambda: self._deal_from(self.controller.next_seed()),
            icon="go",
            disabled_reason=lambda: "" if self.controller.typed_seed else type_first,
        )
        return [
            add(
                "copy-seed",
                translate("Dealing", "Cop&y the Seed"),
                self._copy_seed,
                icon="copy",
                disabled_reason=lambda: "" if self.model.desk.known_seed else no_seed,
            ),
            add(
                "enter-seed",
                translate("Dealing", "Deal from a S&eed…"),
                lambda: self._deal_from(self.ask_for_seed()),
            ),
        ]

    def _deal_from(self, seed: str) -> None:
        if seed:
            self.controller.type_seed("")
            self.controller.change(self.model.desk.dealt_from(clean_seed(seed)))

    def _copy_seed(self) -> None:
        desk = self.model.desk
        remark = translate("Dealing", "Seed copied. With the same setup it gives this deal again.")
        if isinstance(desk.setup.cut, int):
            remark = translate(
                "Dealing", "Seed copied. To get this deal again, cut after {cards} too."
            )
        self.copy(desk.known_seed or "", remark.format(cards=card_count(desk.cut)))

    def _report_adjustment(self) -> None:
        remark = translate(
            "Dealing", "The pack has {cards}, so other choices were lowered or dropped to fit."
        )
        self.say(remark.format(cards=card_count(self.model.desk.setup.size)))

    def _follow_change(self, before: Desk | None) -> None:
        self.say()
        if before and before.count == 1 and self.model.desk.count > 1:
            self.panel.show_set()

    def receive(self, handed: object) -> None:
        assert isinstance(handed, PlayToKeep)
        self._plays.keep(handed)

    def update_controls(self) -> None:
        desk = self.model.desk
        self._sort.show_value(desk.sorting.by)
        reverse = self.action_set["reverse"]
        reverse.setIcon(self._directions[desk.sorting.descending])
        self._rest.setVisible(desk.is_dealt and bool(desk.rest))
        for button in self._pager:
            button.setVisible(desk.count > 1)
        # For a set of boards it takes the place of Cut and Deal, which are then disabled.
        is_set = desk.is_dealt and not desk.is_locked and (desk.count > 1 or bool(desk.written))
        offers_lesson = is_set and desk.current.seats == COMPASS
        self._as_lesson.setVisible(offers_lesson)
        for button in self._unlocked_buttons:
            gives_way = offers_lesson and button.objectName() in ("cut", "deal")
            button.setVisible(not (desk.is_locked or gives_way))
        for button in self._locked_buttons:
            button.setVisible(desk.is_locked)
        set_gold(self._at_once, not desk.is_locked)
        if desk.is_locked:
            self._sealed.refresh()
        self._sort.setEnabled(desk.is_dealt)
        self._sort.setToolTip(self._sort.accessibleName() if desk.is_dealt else reverse.toolTip())

    def status(self) -> str:
        desk = self.model.desk
        if desk.is_locked:
            return translate(
                "Sets",
                "Sealed and face down. Its files and pages have every card.",
            )
        if desk.sealed:
            return translate(
                "Sets", "Sealed. Choose Table › Copy the Seed and keep it: pages and files lack it."
            )
        if desk.is_dealt and uses_keyboard(self):
            return translate(
                "Keys", "Shift and an arrow key move a card. Enter on a name turns the hand over."
            )
        if desk.is_dealt:
            return translate(
                "Dealing",
                "Drag a card along its hand, or onto another hand’s to swap them. "
                "Click a name to turn it over.",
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
        dealt = sum(map(len, desk.hands))
        return translate("Dealing", "Dealt {dealt} of {size}").format(
            dealt=dealt, size=desk.setup.size
        )

    def document(self) -> Document:
        desk, hands = self.model.desk, self.model.hands.listed_hands()
        if desk.is_dealt:
            document = self._pages(self.model.shown_set())
            if desk.count > 1:
                one = self.model.shown_deal()
                document = replace(document, one_deal=lambda: self._pages(one))
        elif desk.compares_a_deal and not (desk.sealed or desk.turned):
            from cardtable.printing.deals import deals_document

            dealt = DealingModel(desk.dealt())
            shown = dealt.shown_deal() if desk.count > 1 else dealt.shown_set()
            document = replace(deals_document(shown, Layout.PACKS), layouts=(), laid_out=None)
        else:
            title = translate("Dealing", "Before and after the shuffle")
            title = title if desk.comparing else pack_name(desk)
            footnote = "" if desk.sealed else seed_text(desk.seed)
            about = pack_text(desk.setup, desk.cut)
            document = Document(title, about, lambda: [Section(hands)], footnote)
        return replace(document, own_title=desk.title, keep_title=self.controller.retitle)

    def _pages(self, shown: ShownSet) -> Document:
        """Return a set's pages, without the user's own title, which the preview can change."""
        from cardtable.printing.deals import deals_document

        desk, analysis = self.model.desk, self.controller.analysis
        title = desk.opened.title if desk.opened else ""
        shown = replace(shown, heading=replace(shown.heading, title=title))
        if desk.is_face_down:
            shown = shown.whole()
        if not shown.is_bridge:
            return deals_document(shown)
        solve = partial(solve_shown, analysis, shown)
        return deals_document(
            shown,
            solve=solve,
            cannot_solve=analysis.disabled_reason(),
            board_layout=_usual_layout(desk),
        )


def _usual_layout(desk: Desk) -> Layout | None:
    """Return the hand record that suits bridge boards. One fresh deal is printed as it lies."""
    if desk.current.seats != COMPASS or any(desk.names):  # for which a record has no place
        return None
    records = [entry for entry in desk.written if isinstance(entry, Record)]
    if any(record.note for record in records):
        return Layout.LESSON
    if any(record.auction for record in records):
        return Layout.AUCTIONS_4 if desk.count > 1 else Layout.LESSON
    if desk.count == 1:
        return Layout.RECORDS_1 if desk.opened else None
    return Layout.RECORDS_4 if desk.count <= _MOST_AT_FOUR_A_PAGE else Layout.RECORDS_18


def _show_statistics(view: DealingView) -> None:
    from cardtable.ui.activities.dealing.statistics_dialog import show_statistics

    show_statistics(view, view.controller)


PLUGIN = Plugin(DealingController, DealingView, show_statistics=_show_statistics)
