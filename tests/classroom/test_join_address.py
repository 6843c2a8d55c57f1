"""Which of the laptop's addresses the QR code names."""

from itertools import permutations

import pytest
import segno

from roulette.classroom import join_address
from roulette.classroom.addresses import network_addresses
from tests.classroom.screens import contents, control, open_page, tree

pytest_plugins = ["tests.classroom.interfaces"]

# The first of each is the one that phones can reach.
LAPTOPS = {
    "VirtualBox on Windows": {"Wi-Fi": "192.168.1.20", "Ethernet 2": "192.168.56.1"},
    "the same by cable": {"Ethernet": "10.4.0.17", "Ethernet 2": "192.168.56.1"},
    "a VPN on Windows": {"WLAN": "192.168.1.20", "Ethernet 3": "10.8.0.6", "Ethernet": "169.254.3.4"},
    "Hyper-V": {"vEthernet (External)": "10.4.0.17", "vEthernet (Default Switch)": "172.22.16.1"},
    "a Mac": {
        "en0": "10.4.0.17",
        "bridge100": "192.168.64.1",
        "bridge101": "10.211.55.2",
        "utun3": "10.8.0.6",
    },
    "a campus's public addresses": {"en0": "130.1.2.3", "en7": "192.168.56.1"},
    "Linux": {
        "wlp2s0": "192.168.1.20",
        "docker0": "172.17.0.1",
        "virbr0": "192.168.122.1",
        "lo": "127.0.0.1",
    },
    "the laptop's own hotspot": {"Local Area Connection* 2": "192.168.137.1", "Wi-Fi": "169.254.3.4"},
}


@pytest.mark.parametrize("laptop", LAPTOPS)
def test_the_real_network_comes_first_in_whatever_order_they_are_listed(interfaces, laptop):
    right = next(iter(LAPTOPS[laptop].values()))
    for listed in permutations(LAPTOPS[laptop].items()):
        interfaces.clear()
        interfaces.update(listed)
        assert next(iter(network_addresses())) == right


@pytest.fixture
def page(tmp_path, interfaces, monkeypatch):
    monkeypatch.setattr(join_address, "LIST_EVERY_SECONDS", 0)
    interfaces.update({"Wi-Fi": "192.168.1.20", "Ethernet": "10.4.0.17"})

    def opened(role, join_url="http://127.0.0.1:8866/maths/", any_address=True):
        return open_page(tmp_path, role, join_url=join_url, any_address=any_address)

    return opened


def invites_to(page, address):
    url = f"http://{address}:8866/maths/?code={page.school.open_class().code}"
    picture = segno.make_qr(url).svg_inline(omitsize=True, light="#fff", border=3)
    named = f">{address}:8866/maths</b>" in contents(page)
    return named and any(picture in str(getattr(widget, "value", "")) for widget in tree(page))


def menu_shows(console):
    console.look()
    (box,) = [widget for widget in tree(console) if "r-address-menu" in widget._dom_classes]
    return "r-hidden" not in box._dom_classes


def test_the_projector_follows_the_choice_which_outlasts_a_restart_and_a_new_address(page, interfaces):
    console, projector = page("teacher"), page("projector")
    assert invites_to(projector, "192.168.1.20")
    control(console, "Address for phones").label = "10.4.0.17 (Ethernet)"
    assert invites_to(projector, "10.4.0.17") and invites_to(console, "10.4.0.17")
    interfaces["Ethernet"] = "10.4.9.9"
    assert invites_to(page("projector"), "10.4.9.9")
    assert control(page("teacher"), "Address for phones").value == "10.4.9.9"


def test_a_chosen_network_that_is_away_is_passed_over_but_not_forgotten(page, interfaces):
    console = page("teacher")
    console.turn_to("Classes")
    menus = [widget for widget in tree(console) if getattr(widget, "description", "") == "Address for phones"]
    menus[-1].value = "10.4.0.17"
    del interfaces["Ethernet"]
    assert invites_to(console, "192.168.1.20")
    interfaces["Ethernet"] = "10.4.0.17"
    assert invites_to(console, "10.4.0.17")
    assert [menu.value for menu in menus] == ["10.4.0.17"] * 2


def test_a_projector_opened_before_the_wifi_follows_it(page, interfaces):
    interfaces.clear()
    projector = page("projector")
    assert invites_to(projector, "127.0.0.1")
    interfaces["Wi-Fi"] = "192.168.1.20"
    assert invites_to(projector, "192.168.1.20")


def test_there_is_no_menu_without_a_choice(page, interfaces):
    console, fixed = page("teacher"), page("teacher", "http://hub.example:8866/maths/", any_address=False)
    assert menu_shows(console)
    assert not menu_shows(fixed) and invites_to(fixed, "hub.example")
    del interfaces["Ethernet"]
    assert not menu_shows(console)
