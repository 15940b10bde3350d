from cardtable.engine.doudizhu.refusals import DoudizhuReason
from cardtable.formats.saves.doudizhu import NOTATION
from cardtable.presenters.doudizhu.presenter import DoudizhuPresenter
from tests.games.hands import HandsKit

KIT = HandsKit(NOTATION, DoudizhuPresenter)
KIT.refusals += DoudizhuReason
