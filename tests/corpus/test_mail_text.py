import time

import pytest

from attrib.components import Language
from attrib.corpus.mail_phrases import Phrases
from attrib.corpus.mail_text import own_words
from attrib.registry import registry

OWN = "The kiln is hot.\nCome at noon."
FIELDS = "To: Bob Lee/Shop\ncc:  \n\nSubject: Kiln\n\nTheirs."
DISCLAIMER = (
    "This message is for the intended recipient alone, and copying it is\n"
    "strictly prohibited. If it reached you by mistake, notify the sender."
)


def clean(body, lang="en", name="Robert J. Lee <rlee@example.org>"):
    return own_words(body, [name], Phrases(registry().get(Language, lang)))


@pytest.mark.parametrize(
    "rest",
    [
        " -----Original Message-----\nFrom: Cy\n\nTheirs.",
        "-----Original Message-----\n> Theirs.",
        "________________\nFrom: Cy Ng\nSent: Monday, March 4, 2019 9:00 AM\nTo: Bob\nSubject: Kiln\n\nTheirs.",
        "*From:* Cy <cy@example.org>\n*Date:* Monday\n*To:* Bob\n\nTheirs.",
        "From: Cy <cy@example.org>\nSubject: Kiln\n\nTheirs.",
        "---------- Forwarded message ---------\nTheirs.",
        "Begin forwarded message:\n\nTheirs.",
        "---------------------- Forwarded by Bob Lee/Shop on 03/04/2019 \n09:00 AM -----------\n\nTheirs.",
        f"Cy Ng\n03/04/2019 09:00 AM\n{FIELDS}",
        f"cy@example.org on 03/04/2019 09:00:12 AM\nPlease respond to cy@example.org\n{FIELDS}",
        f'"Ng, Cy (Glazes and Slips)" <cy.ng.of.the.glazes@example.org> on 03/04/2019 \n09:00:12 AM\n{FIELDS}',
        f"   \n\tGlaze Works\n\t\n\tFrom:  Cy Ng        03/04/2019 09:00 AM\n\t\n\n{FIELDS}",
        "\tCy Ng\n\t03/04/2019 09:00 AM\n\t\t \n\t\t To: Bob\n\t\t cc: \n\t\t Subject: Kiln\n\nTheirs.",
        ">>> Cy Ng 03/04/19 09:00AM >>>\nTheirs.",
        "On Mon, Mar 4, 2019 at 9:00 AM Cy Ng <cy@example.org> wrote:\n\n> Theirs.\n>> Older.",
        "On Mon, Mar 4, 2019 at 9:00 AM Cy Ng <\ncy@example.org> wrote:\n> Theirs.",
        "On Mon, Mar 4, 2019 at 9:00 AM Cy Ng <cy@example.org>\nwrote:\n> Theirs.",
        "Am 04.03.2019 um 09:00 schrieb Cy <cy@example.org>:\n> Theirs.",
        "--- Cy <cy@example.org> wrote:\nTheirs.",
        "Cy wrote:\n> Their line was so long that the client had to wrap it once again,\nleaving\n> a word bare.",
        "-- \nPots for every purse, since the flood.",
        "--\nGlaze Works\n555 0100",
        "--  \nPots for every purse, since the flood.",
        "Bob",
        "-Rob",
        "RJL   5-0100",
        "Kind regards,\n\nRobert Lee\nHead of Sales\nGlaze Works Ltd.\nTel: +1 555 0100\nrlee@example.org",
        "__________\nRobert Lee | Sales\nwww.example.org",
        "Cheers,\nUncle Bertie",
        "Sent from my iPhone",
        f"Bob\n\n**********\n{DISCLAIMER}\n**********",
        " - price list.xls\n << File: a.doc >> <<b.pdf>> (See attached file: c.doc) [image: logo]",
        "begin 644 a.gif\nM1TE&\n`\nend",
        "<http://example.org/a.gif>\nNews <http://example.org/b.gif>\nTheirs.\n<http://example.org/c.gif>",
    ],
)
def test_what_goes(rest):
    assert clean(f"{OWN}\n\n{rest}\n") == OWN


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("Come at noon.  RL", "Come at noon."),
        ("pls print. thanks rl", "pls print. thanks"),
        ("Come at noon. Love, Dad", "Come at noon. Love,"),
        ("Come at noon.\n\nThank you!\nBob", "Come at noon.\n\nThank you!"),
        ("Come at noon.\n\nBob\n\nP.S. Bring Clay", "Come at noon.\n\nP.S. Bring Clay"),
        ("Come at noon.\n\nBob\n\nAnd bring the clay.", "Come at noon.\n\nAnd bring the clay."),
        ("Come at noon.\n\nBob\n\nBring clay", "Come at noon.\n\nBring clay"),
        ("Come. -----Original Message----- Theirs.", "Come."),
        ("Cy wrote:\n> Hot?\n\nYes.\n\n> When?\nNoon\n> Good.", "Yes.\n\nNoon"),
        ("> Hot?\n> -----Original Message-----\n> Older.\n\nYes.", "Yes."),
        ("> Hot?\nYes.\n-- \nShop", "Yes."),
        ("Meet at 10:30 in room 2019\nCy wrote:\n> When?", "Meet at 10:30 in room 2019"),
        (f"Come at noon.\n{DISCLAIMER}", "Come at noon."),
        (f"Come at noon.\nCy Ng\n03/04/2019 09:00 AM\n{FIELDS}", "Come at noon."),
        (f"I sent it on 03/04/2019 09:00 AM\n\n{FIELDS}", "I sent it on 03/04/2019 09:00 AM"),
    ],
)
def test_what_stays_beside_it(body, expected):
    assert clean(body) == expected


@pytest.mark.parametrize(
    "body",
    [
        "  Two  spaces,\r\n\r\n\r\nand a tab\there. \r\n",
        "Bob,\n\nIt is odd to write to a namesake.",
        "Bob\n\nIt is odd to write to a namesake.",
        "Ask for Bob",
        "Give it to Mr. Lee",
        "It came. Thanks Cy",
        "These are coming:\n\nRobert Lee\nCy Ng",
        "These are coming.\n\nCy Ng\nRobert Lee",
        "My trip.\n\nFrom: Leeds\nTo: York\nDate: 4 March, 9:00\n\nMeet me there.",
        "As my teacher wrote:\n\nslowly does it.",
        "Order it if the weight is\n> 5 tons, as agreed.",
        "This is privileged and confidential, so keep it to yourself.",
        "Were you the intended recipient? If not, contact the sender.",
        "First this.\n--\nThen we fire the rest of them.",
        "First this.\n-----------\nThen that.",
        "I saw it.\n\nThanks,\nSee You Monday!",
        "Best\nof all, it is cheap.",
        "Sent from my phone, so I will be brief and call you later.",
        "Shopping:\n - clay\n - glaze",
    ],
)
def test_untouched(body):
    assert clean(body) == body


@pytest.mark.parametrize(
    "rest",
    [
        "با تشکر\nمریم کریمی\nمدیر فروش\nتلفن: ۵۵۵۰۱۰۰",
        "مريم",
        "ارادتمند\nم. بانو",
        "\u202bدر تاریخ ۴ مارس ۲۰۱۹ ساعت ۹:۰۰ علی <ali@example.org> نوشت:\u202c\n> داغ است؟",
        "از: علی <ali@example.org>\nتاریخ: دوشنبه\nبه: مریم\nموضوع: کوره\n\nداغ است؟",
        "----- پیام اصلی -----\nداغ است؟",
        "ارسال شده از آیفون من",
        "این نامه حاوی اطلاعات محرمانه است. اگر آن را به اشتباه دریافت کرده‌اید، پاکش کنید.",
    ],
)
def test_persian(rest):
    own = "کوره داغ است.\nممنون\nفردا بیا"
    assert clean(f"{own}\n\n{rest}", "fa", "مریم کریمی") == own


def test_a_language_without_markers():
    assert clean(f"{OWN}\n\nRobert\n\n-----Original Message-----\nTheirs.", "und") == OWN


@pytest.mark.parametrize(
    "unit", ["-", " ", "\n", ">", "<<", "a", "1", "a@", "To: a\n", "Bob\n", "A. RL\n", "--\n", "a:\n> b\n", "Best\nA\n"]
)
def test_time_is_linear(unit):
    def seconds(count):
        start = time.process_time()
        clean("So.\n\n" + unit * count + ".")
        return time.process_time() - start

    assert seconds(8000) < 24 * seconds(1000) + 0.1
