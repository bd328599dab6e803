# Persian modality and mood adjuncts: formal, classical and colloquial. Model-written.
#
# Modal verbs are subjective and implicit, adverbs objective and implicit. A clause of its own is explicit:
# subjective in the first person ("I think"), objective when impersonal ("it is possible").
# Ability counts as low inclination. The future auxiliary is tense, and is left out.
# A space or ZWNJ in a form matches a space, a ZWNJ or no gap.
network: modality

sets:
  person: [م, ی, د, یم, ید, ند]
  past-person: [م, ی, "", یم, ید, ند]
  spoken-person: [م, ی, ه, یم, ید, ین, ن, ند]
  we: [م, یم]
  is: [است, نیست, بود, نبود, باشد]
  am: [م, یم, ند, " است", " هستم", " هستیم", " هستند", " نیست", " نیستم", " نیستند", " بود", " بودم", " بودند"]
  have: [(ن)دار(م|ی|د|ه|یم|ید|ند), (ن)داشت(|م|یم|ند)]
  became: [شد(|م|یم|ند), می‌شو(م|د|یم|ید|ند)]
  # The short infinitives that follow an impersonal modal.
  infinitive: [گفت, دید, کرد, فهمید, رفت, داد, گرفت, زد, خواند, نوشت, ساخت, یافت, داشت, شنید, خرید,
    برد, بست, کشید, خورد, رسید, نهاد, ریخت, برید, پرید, شکست, نشست, گذشت, گذاشت, آورد]

ignore: [
  # "Must" as a noun, "perfectly", and "whether one likes it or not".
  باید و نباید, باید و شاید, چه بخواهیم چه نخواهیم, نه (فقط|تنها), حتی (الامکان|المقدور),
  (عذر|معذرت|پوزش) می‌خوا(هم|م), برای همیشه, مثل همیشه, تک و تنها]

entries:
  # ---- Probability
  - choose: [probability, outer/high, objective, implicit]
    forms: [
      حتماً, قطعاً, یقیناً, مطمئناً, مسلماً, محققاً, بی‌(شک|تردید|گمان|شبهه), بدون (شک|تردید), بلاشک,
      (به‌|ب)(یقین|تحقیق), (به‌|ب)طور (قطع|حتم|یقین), قطع به یقین, به احتمال قریب به یقین, هر آینه, لامحاله,
      لزوماً, الزاماً]
  - choose: [probability, outer/high, objective, implicit]
    forms: [یقین]
    place: [start]
    not_before: [است, دارم, دان, می‌دانم, دانم]
  - choose: [probability, median, objective, implicit]
    forms: [احتمالاً, به احتمال (زیاد|قوی|فراوان), (به‌|ب)احتمال بسیار, لابد, قاعدتاً, علی‌القاعده, همانا,
      حکماً, یحتمل, به ظن (قوی|غالب)]
  - choose: [probability, outer/low, objective, implicit]
    forms: [شاید, چه بسا, ای بسا که, بسا که, احیاناً, به احتمال (کم|ضعیف), بو که, بوک]
    not_before: [ار, گر]
  # Opening a line of verse it is "perhaps"; in prose it opens a question or means "unless".
  - choose: [probability, outer/low, objective, implicit]
    forms: [مگر]
    after: [تا, که, گفتم, گفت, گفتا, گفتی, گویی]
  - choose: [probability, outer/low, subjective, implicit]
    forms: [نکند که, نکنه, باشد که, بود که]
    not_after: ["*"]
  - choose: [probability, outer/high, subjective, explicit]
    forms: [
      مطمئن(م|یم), مطمئن (هستم|هستیم|بودم), (یقین|اطمینان|ایمان|حتم) دار<we>, (شک|شکی|تردید|تردیدی) ندار<we>,
      یقین (دانم|می‌دانم), یقینم]
  - choose: [probability, median, subjective, explicit]
    forms: [
      (فکر|گمان|تصور|خیال) (می‌|نمی‌)کن<we>, (فکر|گمان|تصور|خیال) (می‌|نمی‌)کردم, حدس می‌زن<we>, گمان (می‌برم|برم|دارم),
      (به‌|ب)گمان(م| من), (به‌|ب)نظرم, (به‌|ب)نظر من, معتقد(م|یم), (اعتقاد|عقیده|باور) دارم, بر این باورم,
      پندارم, می‌پندارم, (ن)پنداشتم, بعید می‌دانم, بعید می‌دونم]
    # "I think about" is no modality.
    not_after: [آن, این, بهش, چیزی, او, تو, با (خودم|خود), به *]
    not_before: [".", ":", که (آیا|چه|چرا|چطور)]
  - choose: [probability, median, subjective, explicit]
    forms: [(فکر|فک|گمان|گمون) (کنم|نکنم), گمانم, گمونم]
    not_after: [آن, این, بهش, باید, بیشتر, در]
    not_before: [".", و]
  - choose: [probability, outer/low, subjective, explicit]
    forms: [(شک|تردید) دار<we>, مطمئن نیست<we>, احتمال می‌د(هم|م|هیم|ادم), بعید نمی‌دانم]
  - choose: [probability, outer/high, objective, explicit]
    forms: [
      (شکی|تردیدی|شک) نیست, (مسلم|حتمی|یقین) است, (محال|غیرممکن|ناممکن) (است|بود), محاله, محالست, غیر ممکنه,
      امکان (ندارد|نداره|نداشت), ممکن (نیست|نبود)]
  - choose: [probability, median, objective, explicit]
    forms: [
      (به‌|ب)نظر (می‌|نمی‌)(رسد|رسه|رسید|آید|آد|آمد), (به‌|ب)نظر (میاد|نمیاد), (محتمل|بعید) (است|بود), بعیده,
      (گمان|انتظار|احتمال) می‌رود, احتمالش (زیاد|زیاده)]
  - choose: [probability, outer/low, objective, explicit]
    forms: [ممکن (است|بود|هست), ممکنه, ممکنست, (امکان|احتمال) (دارد|داره|داشت), احتمالش هست, بعید نیست, تواند بود]

  # ---- Usuality
  - choose: [usuality, outer/high, objective, implicit]
    forms: [
      همیشه, همواره, هماره, دائماً, مدام, مرتباً, مداوماً, (به‌|ب)طور (مداوم|دائم|مرتب), همه (وقت|روزه),
      علی‌الدوام, دمادم, دم‌به‌دم, هر دم, هرگز, هیچ‌(وقت|گاه|گه|موقع), هگرز]
    not_after: [از]
  # As adjectives they end their phrase.
  - choose: [usuality, outer/high, objective, implicit]
    forms: [پیوسته, دائم]
    not_after: [هم, طور, صورت]
    not_before: [است, بود, اند, ای, ام, و, را, شد, شدی, شود, ".", ","]
  # Before که it is "whenever".
  - choose: [usuality, outer/high, objective, implicit]
    forms: [هر زمان, هر نفس]
    not_after: [در, از, با]
    not_before: [که]
  - choose: [usuality, median, objective, implicit]
    forms: [
      معمولاً, غالباً, اکثراً, عموماً, عمدتاً, (به‌|ب)طور معمول, (بیشتر|اغلب|اکثر) (اوقات|وقت‌ها|مواقع),
      خیلی (وقت‌ها|وقتا|اوقات), خیلی از (مواقع|اوقات), بارها, (به‌|ب)کرات, مکرراً, کراراً]
  # Before a plural it is "most of".
  - choose: [usuality, median, objective, implicit]
    forms: [اغلب]
    not_after: [در]
    not_before: ["*ها", "*های", "*ان", "*ات", مردم, افراد, موارد, ما, این]
  - choose: [usuality, outer/low, objective, implicit]
    forms: [
      گاهی( اوقات| وقت‌ها), گه‌گاه, گاه‌(گاه|گاهی), گاه به گاه, گاه و بی‌گاه, هر از (گاهی|چندی), هر از چند گاهی,
      (بعضی|برخی) (وقت‌ها|اوقات|مواقع), بعضی وقتا, بعضاً, گاهاً, (به‌|ب)ندرت, ندرتاً, گهی, گه‌گه]
  # Inside a clause they are the noun "time, place".
  - choose: [usuality, outer/low, objective, implicit]
    forms: [گاه, گه]
    not_after: ["*"]
    not_before: ["*(ت|د)ن"]
  - choose: [usuality, outer/low, objective, implicit]
    forms: [گاه, گه]
    after: [و, که, ","]
  - choose: [usuality, median, subjective, implicit]
    forms: [عادت <have>]
  - choose: [usuality, median, objective, explicit]
    forms: [(معمول|مرسوم|رسم) (است|بود|نیست)]
  - choose: [usuality, outer/low, objective, explicit]
    forms: [(کم|کمتر|گاهی) پیش (می‌آید|میاد), کم افتد]

  # ---- Obligation
  - choose: [obligation, outer/high, subjective, implicit]
    forms: [(|ن|ب|می‌|نمی‌)(باید|بایست|بایستی), (|ن|ب)باید(م|ت|ش), بایدی]
  # Classical "it is fitting".
  - choose: [obligation, median, subjective, implicit]
    forms: [نشاید, نشایست, می‌شاید, نمی‌شاید, (|ن|می‌)سزد, (|ن|می‌)زیبد, شاید (ار|گر)]
  - choose: [obligation, outer/high, objective, implicit]
    forms: [
      (مجبور|ناچار|موظف|ناگزیر)<am>, (مجبور|ناچار) <became>, مجبور(ه|ی|ید), (ملزم|مکلف) (است|هستند|به),
      (به‌|ب)(ناچار|اجبار), ناچاراً, اجباراً, حق ندار<person>]
  - choose: [obligation, median, objective, implicit]
    forms: [قرار (است|بود|نیست|نبود|شد|باشد), قراره, بنا (است|بود|نیست), بناست]
  - choose: [obligation, outer/low, objective, implicit]
    forms: [مجاز<am>, اجازه <have>, حق دار<person>]
  - choose: [obligation, outer/high, objective, explicit]
    forms: [
      (لازم|ضروری|واجب|الزامی|ممنوع) (است|بود|باشد|می‌باشد), لازمه که, لازمست, واجبست, واجب (آمد|آید), ضرورت دارد,
      نیاز است, چاره‌ای نیست, (روا|جایز) (نیست|نبود|نباشد)]
  # Before its complement it may be the noun "prerequisite".
  - choose: [obligation, outer/high, objective, explicit]
    forms: [لازمه]
    not_before: [ی, این, آن]
  - choose: [obligation, median, objective, explicit]
    forms: [
      بهتر (است|بود|نیست), بهتره, بهترست, (شایسته|سزاوار) (است|نیست), (توصیه|پیشنهاد) می‌(شود|شه|گردد),
      جا دارد, (همان|آن) به که, به آن باشد]
    # "Is better than" compares.
    not_after: [خیلی, بسیار, آن, همه, هم]
    not_before: [".", از, و, یا, ؟]
  - choose: [obligation, outer/low, objective, explicit]
    forms: [
      لازم (نیست|نبود|نباشد), (نیازی|احتیاجی|نیاز) نیست, لزومی (ندارد|نداره), (اشکالی|ایرادی|عیبی) (ندارد|نداره),
      (روا|جایز) (است|بود|باشد), رواست]
  - choose: [obligation, outer/high, subjective, explicit]
    forms: [(دستور|فرمان) می‌دهم, (اصرار|تأکید) دارم, اجازه نمی‌د(هم|م)]
  - choose: [obligation, median, subjective, explicit]
    forms: [(توصیه|پیشنهاد|خواهش|تقاضا) (می‌|نمی‌)کن<we>, (انتظار|توقع|تقاضا) دار<we>, خواهشمندم]
  - choose: [obligation, outer/low, subjective, explicit]
    forms: [اجازه می‌د(هم|م|هیم)]

  # ---- Inclination and ability
  - choose: [inclination, outer/low, subjective, implicit]
    forms: [
      (|ن|ب|می‌|نمی‌)توان<person>, (|ن|می‌|نمی‌)توانست<past-person>, (|ن)توانسته, (|ن)توانسته‌(ام|ایم|اند),
      (ن|ب|می‌|نمی‌)تون<spoken-person>, (|ن|می‌|نمی‌)تونست(|م|ی|یم|ید|ن|ه), (ن|ب|می‌|نمی‌)توان, نتاند, نتان(م|ی),
      نیارست(م), یارست]
  # "Dare not" beside an infinitive; otherwise "bring not".
  - choose: [inclination, outer/low, subjective, implicit]
    forms: [نیار(م|ی|د|ند)]
    before: [<infinitive>, "*(ت|د)ن"]
  - choose: [inclination, outer/low, subjective, implicit]
    forms: [نیار(م|ی|د|ند)]
    after: ["*(ت|د)ن"]
    not_before: [<infinitive>, "*(ت|د)ن"]
  # Alone it is also the noun "power".
  - choose: [inclination, outer/low, subjective, implicit]
    forms: [توان]
    before: [<infinitive>, بود, شد, "*(ت|د)ن"]
  # "It becomes" is "one can" before a short infinitive or when it opens a clause of prose.
  - choose: [inclination, outer/low, subjective, implicit]
    forms: [(می‌|نمی‌)(شود|شه|شد), (ب|ن)(شود|شه)]
    before: [<infinitive>]
  - choose: [inclination, outer/low, subjective, implicit]
    forms: [(می‌|نمی‌)(شود|شه|شد)]
    place: [start]
    before: [از, با, به, برای, این, آن, اون, یک, یه, همه, آن‌ها, راحت]
  # With an object, "want" is an ordinary verb. Before a short infinitive it is the future.
  - choose: [inclination, median, subjective, implicit]
    forms: [
      (ن|ب|می‌|نمی‌)خوا(م|ی|د|یم|ید|ین), (می‌|نمی‌)خوان, (ب|می‌|نمی‌)خواه<person>,
      (می‌|نمی‌)خواست<past-person>, (|ن)خواست(م|ی|یم|ید|ند), نخواست, (خواهم|خواهی|خواهد|خواست) که]
    not_after: [را, رو, چه, چی, چیزی, شما, او, ازش, کمک, از *]
    not_before: [را, <infinitive>]
    place: [start, middle]
  - choose: [inclination, median, subjective, explicit]
    forms: [
      دلم (می‌|نمی‌)(خواهد|خواد|خواست), ترجیح می‌د(هم|م|هیم|ادم), (قصد|تصمیم|میل|تمایل) (ن)(دارم|داریم|داشتم),
      بر آنم که, بدم نمی‌آید, بدم نمیاد]
  # "I would like to", and not "I love it".
  - choose: [inclination, median, subjective, explicit]
    forms: [دوست (ن)(دارم|داشتم)]
    not_after: [را, رو, خیلی, بیشتر, هم, که]
    not_before: [".", ",", و, "!", اما, ولی, چون]
  - choose: [inclination, outer/high, objective, implicit]
    forms: [(مصمم|مشتاق)<am>, تصمیم گرفت(|م|یم|ند), تصمیم گرفته‌ام]
  - choose: [inclination, median, objective, implicit]
    forms: [
      مایل<am>, مایلید, (قصد|تمایل) (ن)دار(د|ید|ند), ترجیح می‌ده(د|ید|ند), دلش (می‌|نمی‌)(خواهد|خواد|خواست),
      با کمال میل]
  - choose: [inclination, outer/low, objective, implicit]
    forms: [قادر<am>, قادر به, حاضر(م|یم), حاضر (نیستم|نیستند|نشد)]
  - choose: [inclination, outer/low, objective, explicit]
    forms: [(امکان‌پذیر|میسر|مقدور) <is>]

  # ---- Temporality
  - choose: [temporality]
    forms: [
      هنوز, هنوز(م|ت|ش), هم‌چنان, کماکان, قبلاً, تا کنون, تا (حالا|الان), تا به (حال|امروز), (به‌|ب)زودی, عن‌قریب,
      بالاخره, بلاخره, سرانجام, اخیراً, (به‌|ب)تازگی, جدیداً, فعلاً, عجالتاً, دیر یا زود, مدت‌هاست, دیری است, دیریست,
      آخرالامر, عاقبت‌الامر,
      هیچ نشده, به این زودی, تازگی‌ها, تازگیا]
    not_before: [که, را, خویش]
  # "No longer", and not "other".
  - choose: [temporality]
    forms: [دیگر, دیگه, دگر]
    before: ["نمی*", هرگز, نیازی, لازم, خبری, نباید]
    not_after: ["*ی", یک, بار, طرف, جور]
  - choose: [temporality]
    forms: [عاقبت]
    not_after: [و, در, به, از, ز, این]
    not_before: [کار, را, اندیش, بین, به]

  # ---- Intensity
  - choose: [total]
    forms: [
      کاملاً, تماماً, مطلقاً, اصلاً, ابداً, (به‌|ب)(کلی|تمامی), بالکل, (به‌|ب)طور کامل, به هیچ (وجه|عنوان|روی),
      تمام و کمال, یک‌سره, یکسر, صد در صد]
    not_before: [از]
  - choose: [degree/high]
    forms: [تقریباً, (به‌|ب)شدت, شدیداً, عمیقاً, (به‌|ب)غایت, تا حد زیادی, کم و بیش, کمابیش, (به‌|ب)مراتب]
    not_after: [از, ز, به, بی, اندر]
  - choose: [degree/low]
    forms: [(به‌|ب)(سختی|زحمت), تا (حدی|حدودی), تا اندازه‌ای, نسبتاً, اندکی, یک (کم|کمی), یه (کم|کمی|ذره|خرده)]
    not_before: [از, که]
  - choose: [degree/low]
    forms: [چندان]
    before: ["نمی*", نیست, هم, مهم, خوب, سخت]
  - choose: [limiting]
    forms: [فقط, صرفاً, منحصراً, تنها و تنها, فقط و فقط]
  # "Only", and not "alone" or "the only".
  - choose: [limiting]
    forms: [تنها]
    before: [یک, با, در, برای, به, از, زمانی, وقتی, چند, دو, کافی, کافیست, همین]
  - choose: [limiting]
    forms: [و بس]
    place: [end]
  - choose: [exceeding]
    forms: [حتی, حتا]
