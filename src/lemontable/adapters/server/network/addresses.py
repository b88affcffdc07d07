"""This machine's IP addresses, which are read from its interfaces and never probed."""

import re
from ipaddress import IPv4Address

import ifaddr
import psutil

# Linux and macOS name an adapter by its type. Windows uses the vendor's description.
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|docker|ham|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vm|vnic|wg|zt)"
    r"|anyconnect|bluetooth|fortinet|hamachi|hyper-v|pangp|tailscale|tunnel|virtual(?! adapter)"
    r"|vmware|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)


def get_lan_addresses() -> list[str]:
    """Return the IPv4 addresses of connected adapters, those likeliest to reach phones first."""
    # An unplugged adapter keeps a static address, and only psutil reports that it is down.
    down_interfaces = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    penalties = {}
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str) or ip.nice_name in down_interfaces:
                continue
            address = IPv4Address(ip.ip)
            if not address.is_loopback and not address.is_link_local:
                penalties[ip.ip] = _get_penalties(address, ip.network_prefix, adapter.nice_name)
    return sorted(penalties, key=penalties.__getitem__)


def _get_penalties(address: IPv4Address, prefix: int, adapter: str) -> tuple[bool, ...]:
    """Return the reasons why phones may not reach `address`, most significant first."""
    is_point_to_point = prefix >= 30
    # A router never leases out its own address, so this machine is the network's gateway.
    is_gateway = address.packed[-1] == 1
    return (
        is_point_to_point or bool(_VIRTUAL_ADAPTER.search(adapter)),
        is_gateway,
        not address.is_private,
    )
