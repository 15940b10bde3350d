"""The one local address on which a table listens. It is never a public one."""

import os
from enum import Enum, auto
from ipaddress import ip_address, ip_network

from PySide6.QtNetwork import QNetworkInterface

from cardtable.engine.refusal import Refusal
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text

VARIABLE = "CARDTABLE_ADDRESS"
LOOPBACK = "127.0.0.1"
_HOME = "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"
_LOCAL = [*map(ip_network, (*_HOME, "127.0.0.0/8", "169.254.0.0/16", "::1/128", "fc00::/7"))]


class AddressReason(Enum):
    NOT_AN_ADDRESS = auto()
    NOT_LOCAL = auto()
    NOT_OURS = auto()
    PORT_IN_USE = auto()
    CANNOT_LISTEN = auto()


def checked(text: str) -> str:
    """Return an address in its usual form, or refuse one that is not of a private network."""
    try:
        address = ip_address(text.strip())
    except ValueError:
        raise Refusal(AddressReason.NOT_AN_ADDRESS, address=text) from None
    if not any(address in network for network in _LOCAL):
        raise Refusal(AddressReason.NOT_LOCAL, address=text)
    return str(address)


def own_addresses() -> list[str]:
    """Return the address that the app was told, or else this computer's, the likeliest first.

    They are read from the system, and no packet is sent.
    """
    if told := os.environ.get(VARIABLE):
        return [checked(told)]
    flags, found = QNetworkInterface.InterfaceFlag, []
    for interface in QNetworkInterface.allInterfaces():
        if flags.IsUp | flags.IsRunning not in interface.flags():
            continue
        for entry in interface.addressEntries():
            text = entry.ip().toString()
            if ":" not in text and any(ip_address(text) in ip_network(net) for net in _HOME):
                found.append((_rank(interface.type(), text), text))
    return [text for _, text in sorted(found)] or [LOOPBACK]


def _rank(kind: QNetworkInterface.InterfaceType, address: str) -> int:
    """Return a number that is lower the likelier guests' phones are to reach an address."""
    if kind == QNetworkInterface.InterfaceType.Wifi:
        return 0
    # Virtual machines and containers often call themselves Ethernet, at 172.x.
    if kind == QNetworkInterface.InterfaceType.Ethernet and not address.startswith("172."):
        return 1
    return 2


def is_loopback(address: str) -> bool:
    return ip_address(address).is_loopback


def with_port(address: str, port: int) -> str:
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"


@reason_text.register
def _address_text(reason: AddressReason) -> str:
    return {
        AddressReason.NOT_AN_ADDRESS: translate("Together", "“{address}” is not an IP address."),
        AddressReason.NOT_LOCAL: translate(
            "Together", "{address} is not an address of a private network, so no table opens on it."
        ),
        AddressReason.NOT_OURS: translate(
            "Together", "This computer does not have the address {address} now."
        ),
        AddressReason.PORT_IN_USE: translate("Together", "Another program is using port {port}."),
        AddressReason.CANNOT_LISTEN: translate(
            "Together", "No table can be opened at {address}, port {port}: {cause}"
        ),
    }[reason]
