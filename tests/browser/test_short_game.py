from playwright.sync_api import expect


def test_a_short_game_scales_the_cash_with_its_length_and_the_table(server, visit):
    code, [token] = server.create_table("good-deals", 4, start=False)
    ana = visit().open_table(code, token)
    rounds, cash = (ana.page.get_by_label(label) for label in ("Auctions", "Starting A$"))

    def expect_selected_option(field):
        return expect(field.locator("option:checked"))

    expect(rounds.locator("option")).to_have_text(["All of them", *"12345"])
    rounds.select_option(label="5")
    expect_selected_option(cash).to_have_text("50")
    ana.page.get_by_role("radio", name="2").click(force=True)
    expect_selected_option(cash).to_have_text("25")
    ana.page.get_by_role("radio", name="6").click(force=True)
    expect_selected_option(rounds).to_have_text("All of them")
    expect_selected_option(cash).to_have_text("60")
    rounds.select_option(label="2")
    expect_selected_option(cash).to_have_text("30")
    cash.select_option(label="20")
    expect_selected_option(cash).to_have_text("20")
    with server.connect(code, table=True) as watcher:
        table = watcher.wait_for_message(
            "table", lambda table: table["options"]["start_cash"] == 20
        )
    assert table["options"]["rounds"] == 2
    ana.check_screen()
