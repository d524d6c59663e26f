"""Finds this machine's addresses on its local networks, without sending anything."""

import re
from ipaddress import IPv4Address, ip_address
from typing import NamedTuple

import ifaddr

# Containers, virtual machines and VPNs have addresses that the room cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lxc|lxd|podman|cni|vboxnet|vmnet|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|vpn|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)


class Interface(NamedTuple):
    """A network interface and its IPv4 address."""

    address: str
    name: str

    @property
    def is_virtual(self) -> bool:
        """Whether its name is that of a container, a virtual machine or a VPN."""
        return bool(_VIRTUAL.search(self.name))


def lan_interfaces() -> list[Interface]:
    """Return the interfaces at which another machine might reach this one, likeliest first."""
    found = [
        Interface(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_reachable(IPv4Address(ip.ip))  # IPv6 is a tuple
    ]
    return sorted(found, key=_unlikeliness)


def is_all_interfaces(host: str) -> bool:
    """Return whether a server that listens on `host` listens on every interface."""
    return host in ("0.0.0.0", "::")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _is_reachable(address: IPv4Address) -> bool:
    # An interface gives itself a link-local address when it finds no network.
    return not (address.is_loopback or address.is_link_local or address.is_unspecified)


def _unlikeliness(interface: Interface) -> tuple[bool, bool]:
    """Return a sort key that puts virtual interfaces last, and public addresses next to last."""
    return interface.is_virtual, not IPv4Address(interface.address).is_private
