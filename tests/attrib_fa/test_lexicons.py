import pytest

from attrib.lexicon.checking import check
from attrib.toolkit import Toolkit

NETWORKS = ["conjunction", "modality", "comment"]


@pytest.fixture(scope="module")
def persian():
    return Toolkit.load("fa")


def found(persian, network, text):
    """The options of each match, by the words matched."""
    (tokens,) = persian.tokenize([text])
    matcher = persian.matcher(network)
    matches = matcher.match([tokens])
    options = {}
    for first, stop, entry in zip(matches.firsts, matches.stops, matches.entries, strict=True):
        names = map(matcher.lexicon.network.short_name, matcher.lexicon.entries[entry].choose)
        options.setdefault(tokens.passage(first, stop).text, set()).update(names)
    return {words: " ".join(sorted(names)) for words, names in options.items()}


@pytest.mark.parametrize("network", [*NETWORKS, "word-classes"])
def test_no_option_is_empty_and_no_form_is_repeated_or_unreachable(persian, network):
    assert check(persian.matcher(network), persian.language) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("در را بست و رفت.", {"و": "addition/positive"}),
        ("رفتم توی حیاط و نشستم.", {"و": "addition/positive"}),
        ("چراغ را خاموش و پنجره را باز کرد.", {"و": "addition/positive"}),
        ("نان و پنیر خوردیم.", {}),
        ("رفت و آمد زیاد بود.", {}),
        ("می‌مانی یا می‌روی؟", {"یا": "alternative"}),
        ("چای یا قهوه؟", {}),
        ("گفت یا رب مددی.", {}),
        ("مریم هم آمد.", {"هم": "addition/positive"}),
        ("با هم رفتیم.", {}),
        ("خیلی هم خوب است.", {}),
        ("دویدم تا به قطار برسم.", {"تا": "purpose"}),
        ("از خانه تا مدرسه دویدم.", {}),
        ("۳ تا از سیب‌ها ماند.", {}),
        ("تا رسیدم باران گرفت.", {"تا": "complex purpose"}),
        ("ماندم چون خسته بودم.", {"چون": "reason"}),
        ("رویش چون برف سپید است.", {}),
        ("چو بشنید برخاست", {"چو": "simple"}),
        ("چو شمع از غمت سوختم", {}),
        ("نامه را که خواندم خندیدم.", {"که": "simple"}),
        ("نامه‌ای را که خواندم سوزاندم.", {}),
        ("گفت که فردا می‌آید.", {}),
        ("ندو، عجله نکن که می‌افتی.", {"که": "reason"}),
        ("فکر نکن که می‌افتی.", {}),
        ("اگر چه دیر بود، رفتیم.", {"اگر چه": "concessive"}),
        ("اگه بیای خوشحال می‌شم.", {"اگه": "conditional/positive"}),
        ("باران گرفت، پس ماندیم.", {"پس": "general"}),
        ("پس از شام خوابید.", {}),
        ("راستی، کلید کجاست؟", {"راستی": "distractive"}),
        ("راستی پیشه کن.", {}),
        ("زود بیا، والا می‌روم.", {"والا": "conditional/negative"}),
        ("همت والا دارد.", {}),
    ],
)
def test_conjunction(persian, text, expected):
    assert found(persian, "conjunction", text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("شاید دیر برسد.", {"شاید": "implicit objective outer/low probability"}),
        ("ممکن است دیر برسد.", {"ممکن است": "explicit objective outer/low probability"}),
        ("فکر نمی‌کنم برسد.", {"فکر نمی‌کنم": "explicit median probability subjective"}),
        ("به مادرم فکر می‌کنم هر شب.", {}),
        ("نباید بروی.", {"نباید": "implicit obligation outer/high subjective"}),
        ("نمی‌تونیم بمونیم.", {"نمی‌تونیم": "implicit inclination outer/low subjective"}),
        ("از این رود کی توان گذشت", {"توان": "implicit inclination outer/low subjective"}),
        ("توان موتور کم است.", {}),
        ("اینجا نمی‌شود نشست.", {"نمی‌شود": "implicit inclination outer/low subjective"}),
        ("هوا سرد می‌شود.", {}),
        ("می‌خواهم بخوابم.", {"می‌خواهم": "implicit inclination median subjective"}),
        ("این کتاب را می‌خواهم.", {}),
        ("نامه را بلند بخوان.", {}),
        ("این جام بخواهد شکست", {}),
        ("معمولاً پیاده می‌آید.", {"معمولاً": "implicit median objective usuality"}),
        ("او دیگر نمی‌آید.", {"دیگر": "temporality"}),
        ("کتاب دیگر را آورد.", {}),
        ("تنها یک نفر ماند.", {"تنها": "limiting"}),
        ("تک و تنها در خانه ماند.", {}),
    ],
)
def test_modality(persian, text, expected):
    assert found(persian, "modality", text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("متاسفانه قطار رفت.", {"متاسفانه": "desirability"}),
        ("افسوس، بهار گذشت.", {"افسوس": "desirability"}),
        ("بسیار افسوس خورد.", {}),
        ("گویا کسی خانه نیست.", {"گویا": "presumption"}),
        ("زبان گویا دارد.", {}),
        ("او عاقلانه سکوت کرد.", {"عاقلانه": "wisdom"}),
        ("این کار عاقلانه نیست.", {}),
        ("به خدا ندیدمش.", {"به خدا": "assurance"}),
        ("به خدا توکل کن.", {}),
        ("من شخصاً مخالفم.", {"شخصاً": "personal-engagement"}),
        ("وزیر شخصاً آمد.", {}),
        ("راز آشکارا شد.", {}),
        ("به این ابزار «اره» گفته می‌شود.", {}),
        ("البته کمی گران است.", {"البته": "admission"}),
        ("نان خریدم و البته پنیر.", {"و البته": "obvious"}),
    ],
)
def test_comment(persian, text, expected):
    assert found(persian, "comment", text) == expected


@pytest.mark.parametrize(
    ("network", "spellings"),
    [
        ("modality", ["نمی‌توانیم", "نمی توانیم", "نمیتوانیم", "نمي‌توانيم"]),
        ("conjunction", ["با این‌که", "با این که", "با اینکه", "با اينكه"]),
        ("comment", ["خوش‌بختانه", "خوش بختانه", "خوشبختانه", "خوشبَختانه"]),
    ],
)
def test_gaps_keyboards_and_vowel_marks_change_no_match(persian, network, spellings):
    options = {found(persian, network, f"{words} برویم.")[words] for words in spellings}
    assert len(options) == 1


def test_every_word_class_form_can_be_one_token(persian):
    matcher = persian.matcher("word-classes")
    single = {form for words, form in matcher.phrases if len(words) == 1}
    assert single == set(range(len(matcher.forms)))


def test_word_classes_span_the_registers(persian):
    (tokens,) = persian.tokenize(["از ز اندر واسه اگر گر اگه ایشان وی اونا می‌شود نمی‌شه کرده‌اند همی را رو"])
    assert set(tokens.forms) <= persian.word_class()
    assert len(persian.word_class()) >= 450


def test_word_classes(persian):
    assert {"من", "او", "خویشتن", "خودمون"} <= persian.word_class("pronoun")
    assert {"در", "اندر", "توی"} <= persian.word_class("adposition")
    assert not {"دل", "سر", "روی", "می", "شاه", "گفت", "علی", "بدهی"} & persian.word_class()
