from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from lemontable.adapters.server.network.addresses import get_lan_addresses

WIFI = ("Wi-Fi", "Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.0.23", 24)


@pytest.fixture
def get_addresses(monkeypatch):
    def get_mocked_addresses(*interfaces, unplugged=()):
        adapters = [
            ifaddr.Adapter(name, description, [ifaddr.IP(address, prefix, name)])
            for name, description, address, prefix in interfaces
        ]
        states = {name: SimpleNamespace(isup=name not in unplugged) for name, *_ in interfaces}
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        return get_lan_addresses()

    return get_mocked_addresses


@pytest.mark.parametrize(
    "virtual_adapter",
    [
        ("Ethernet 2", "Cisco AnyConnect Secure Mobility Client Virtual Miniport", "10.1.2.3", 24),
        ("Ethernet 3", "Fortinet SSL VPN Virtual Ethernet Adapter", "10.212.134.200", 24),
        ("Local Area Connection", "TAP-Windows Adapter V9", "10.8.0.6", 24),
        ("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "172.22.16.1", 20),
        ("Ethernet 4", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", 24),
        ("office", "office", "10.6.0.2", 32),
        ("mesh0", "mesh0", "100.101.102.103", 10),
        ("incusbr0", "incusbr0", "10.47.3.1", 24),
        ("bridge100", "bridge100", "192.168.64.1", 24),
        ("utun4", "utun4", "10.9.0.2", 24),
    ],
    ids=lambda virtual_adapter: virtual_adapter[0],
)
def test_a_vpn_or_a_bridge_is_listed_but_never_first(get_addresses, virtual_adapter):
    assert get_addresses(virtual_adapter, WIFI) == [WIFI[2], virtual_adapter[2]]


def test_a_laptops_own_hotspot_comes_before_its_virtual_machines(get_addresses):
    wsl = ("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "172.22.16.1", 20)
    hotspot = ("Conexão Local* 2", "Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1", 24)
    assert get_addresses(wsl, hotspot)[0] == "192.168.137.1"


def test_unreachable_addresses_are_omitted(get_addresses):
    ethernet = ("Ethernet", "Realtek PCIe GbE Family Controller", "192.168.1.50", 24)
    loopback, unassigned = ("lo", "lo", "127.0.0.1", 8), ("en5", "en5", "169.254.3.4", 16)
    assert get_addresses(ethernet, loopback, unassigned, WIFI, unplugged=["Ethernet"]) == [WIFI[2]]
