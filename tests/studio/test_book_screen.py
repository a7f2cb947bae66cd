import pdfplumber
from playwright.sync_api import expect
from studio.driver import settle


def test_the_preview_turns_its_pages_and_the_pdf_is_that_book(visit):
    page = visit("book?seed=1&count=6&ages=3-5")
    page.get_by_label("Title", exact=True).fill("Rainy Day")
    page.get_by_role("checkbox", name="Hex").check()
    expect(page.get_by_role("heading", level=1)).to_have_text("Rainy Day")
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    page.get_by_role("button", name="Turn over").click()
    expect(page.get_by_alt_text("Page 4")).to_be_visible()
    page.get_by_role("button", name="Answers").click()
    expect(page.get_by_alt_text("Page 9")).to_be_visible()
    settle(page)
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("button", name="Download PDF").click()
    with pdfplumber.open(download.value.path()) as book:
        expect(page.locator(".lead")).to_contain_text(f"of {len(book.pages)},")
        assert "Rainy Day" in book.pages[0].extract_text()
        assert "Answers" in book.pages[8].extract_text()


def test_a_maze_too_fine_for_its_page_is_refused_with_a_size_that_fits(visit):
    expect(visit("book?seed=1&width=150&ages=3-5").get_by_role("alert")).to_contain_text("is the most that fits")
