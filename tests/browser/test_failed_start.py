from playwright.sync_api import expect

from tests.browser.checks import button


def test_a_kernel_that_fails_to_start_is_reported_and_frees_its_place(serve, visit, tmp_path, monkeypatch):
    broken_kernel = tmp_path / "ipykernel_launcher.py"
    broken_kernel.write_text("raise SystemExit(1)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    server = serve("--no-login", "--table", "european", "--max-visitors", 1)
    page = visit(server.url)
    expect(page.get_by_role("alert")).to_have_text("The page could not start. Try again")

    broken_kernel.unlink()
    page.get_by_role("link", name="Try again").click()
    expect(button(page, "Spin")).to_be_visible()
