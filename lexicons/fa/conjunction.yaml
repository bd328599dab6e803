# Persian conjunctions and conjunctive adjuncts: formal, classical and colloquial. Model-written.
#
# Only links between clauses or sentences count. Persian clauses end in their verb, so "and", "or" and
# other ambiguous words count after a verb and not after a noun. Complementisers and relatives are left out.
# `not_after: ["*"]` means the very start of a sentence or of a line of verse.
# A space or ZWNJ in a form matches a space, a ZWNJ or no gap.
network: conjunction

sets:
  this: [این, آن]
  that-clause: [این‌که, آن‌که]

  # The other sets describe a form's neighbours, above all verbs. They are not forms themselves.
  past-stem: [
    بود, شد, کرد, داشت, داد, گفت, رفت, آمد, گرفت, زد, دید, آورد, خورد, رسید, کشید, گذاشت, گذشت, یافت, ساخت,
    نوشت, خواند, ماند, خواست, دانست, توانست, نمود, گردید, گشت, افتاد, انداخت, نشست, شنید, پرسید, فهمید, برد,
    بست, ریخت, شکست, سوخت, پرداخت, شناخت, فرستاد, ایستاد, نهاد, فرمود, افزود, گشود, سپرد, پذیرفت, آموخت,
    فروخت, خندید, خوابید, دوید, پرید, ترسید, پوشید, بخشید, چرخید, پیچید, بوسید, کوبید, ورزید, کوشید, گریخت,
    گریست, پیوست, راند, رساند, برداشت, برگشت, بازگشت, برخاست, درآمد, برآمد, درآورد, برآورد, دریافت,
    فشرد, شمرد, کشت, جست, کوفت, شست, کاست, افکند, شتافت, گزید, انجامید, طلبید, نامید, سرود, ربود, گنجاند, تنید,
    کشاند, نشاند, پروراند, گذراند, سنجید, جنگید, رقصید, نوشید, چسبید, دمید, تابید, لرزید, بارید,
    اومد, خوند, موند, نیامد, نیومد, نیاورد, نیافت, نیفتاد]
  # Stems that make no common noun or adjective with the prefix of the subjunctive or of negation.
  present-stem: [
    کن, شو, ده, گیر, زن, بین, خور, رس, کش, گذار, گذر, ساز, نویس, خوان, مان, خواه, دان, توان, گو, گوی, رو,
    یای, یاور, یاب, یفت, ینداز, شین, نشین, شنو, پرس, فهم, بر, بند, ریز, پرداز, شناس, فرست, پذیر, خر, فروش,
    خواب, ترس, پوش, بخش, مال, پر, گرد, خون, مون, دون, ذار, یار, باز, شکن, شوی, دوز, سوز, جنب, چرخ, پیچ, کوب, کوش,
    ورز, رسان, گردان, سپار, شمار, یافرین, یاموز, یفزای, پیوند, خند, نوش, گشای, ران, یارای]
  bare-stem: [کن, شو, دار, باش, نمای, گیر, گرد, آی, آور, ساز, یاب, گوی, بردار, برگرد, برخیز, دریاب, برشمر, برآر]
  person: [م, ی, یم, ید, ند]
  subjunctive: [
    (ب|ن)<present-stem>(م|ی|د|یم|ید|ند), (کن|باش|نباش|نکن|بکن|بش|نش|بگیر|بزن)(ه|ن|ی|ین),
    (کن|شو|باش|نباش|ده|نمای)(م|د|یم|ید|ند), (بد|بر|بگ|بش|بیا)(م|یم|ین), بده, بره, بگه, بیاد, بیاره]
  imperative: [کن, بکن, نکن, مکن, شو, مشو, باش, مباش, بیا, برو, مرو, بگو, مگو, ببین, بنگر, بشنو, مخور, مزن, مده,
    مدار, بگذر, بنشین, برخیز, مپرس, بترس, بیار, بیاور, بگیر, بزن, بخور, بخوان, بگذار, دریاب, میانداز, مینداز,
    م(کن|خور|شو|گیر|زن|دار)ید]
  # Adjectives that often carry the copula as a suffix.
  state: [بیدار, خوشحال, مطمئن, منتظر, امیدوار, معتقد, موافق, مخالف, مشغول, ناراحت, متأسف, ممنون, بیزار, بلد]
  copula: [
    است, ست, (هست|نیست)(|م|ی|یم|ید|ند|ن), اند, ام, ایم, اید, "*(ا|و|ی)ست", اینه, خوبه, چیه,
    <state>(م|یم|ید|ند), (زنده|خسته|آماده|تشنه|گرسنه)‌ای]
  verb: [
    <subjunctive>, <imperative>, <copula>, (ن)<past-stem>(|م|ی|یم|ید|ند|ه), (ب|بر|فرو)<past-stem>(|م|یم|ند),
    <past-stem>ه‌ای,
    <bare-stem>(م|د|یم|ید|ند), (دار|ندار)(ه|ن|ی|ین), ندار(م|د|یم|ید|ند), دهد, زند, رسد, کشد, خورد,
    "می*(م|ی|د|ه|ن|ت)", "نمی*", "(بر|در|باز|فرو|فرا|وا)(می|نمی)*", "*ه‌(ام|ایم|اید|اند|است)",
    "*(ید|اند|ست|شت|فت|خت|رد)(م|یم|ید|ند)"]
  # Words that those patterns would take for verbs.
  no-verb: [
    میان, میانه, میانی, میزان, میلیون, میلیارد, میلادی, میوه, میدان, میهن, میهمان, میزبان, میانگین, میخانه,
    میکده, بیست, دویست, دوست, راست, پوست, لیست, زیست, درخواست, برداشت,
    سیستم, مردم, آزادی, شدید, برند, نبی, نرم, خردمند, دردمند, هفتم, هشتم, بیستم, نمونه]
  pause: [",", ؛, "...", ":", "—"]
  digits: ["1*", "2*", "3*", "4*", "5*", "6*", "7*", "8*", "9*"]
  clause-opener: [
    این, گفت, گفتم, می‌گوید, سرانجام, بالاخره, دوباره, ناگهان, من, ما, همه, تمام, هر,
    اگر, اگه, گر, چون, چو, وقتی, سپس, حالا, اکنون, البته, شاید, باید, نباید, هنوز, هرگز, دیگر, هیچ, اینکه,
    بدین, بنابراین, همچنین, لذا, حتی, خب, چرا, آیا, "نمی*"]
  # Nouns and adjectives of compound verbs. Formal prose drops the light verb in the first of two clauses.
  preverb: [
    برگزار, تصویب, دستگیر, تصرف, دریافت, ایجاد, بررسی, تهیه, اعلام, ارسال, انتخاب, آغاز, ثبت, صادر, منتشر, مشخص, تعیین,
    آماده, حذف, اجرا, نصب, دانلود, باز, وارد, خارج, تبدیل, استفاده, مراجعه, اقدام, تعریف, ذخیره, کشف, شناسایی,
    بازداشت, منتقل, متوقف, تأیید, مطرح, معرفی, فراهم, محاسبه, فراخوانی, حفظ, محکوم, تقویت, تأمین, تنظیم, خریداری,
    جمع‌آوری, ارائه, طراحی, تولید, تکمیل, لغو, کشته, مجروح, روشن, خاموش, پاک, اضافه]
  preposition: [به, در, از, بر, با, برای]
  # In speech, the goal of these verbs follows them, and so ends the clause.
  motion: [
    (رفت|آمد|اومد|گذاشت|انداخت|ریخت|برد|آورد|افتاد|نشست|رسید|برگشت|کرد|زد)(|م|یم|ند),
    (می‌|ب)(رو|گذار|ریز|بر|رس)(م|د|یم|ند), (می‌|ب)ر(م|ه|یم)]
  goal: [
    (به|توی|تو|روی|سر|سراغ|سمت|طرف|زیر|کنار|پیش|داخل) *, خانه, خونه, بیرون, بالا, پایین, جلو, عقب, (این|آن|اون)‌جا]
  # What verse likens things to.
  likeness: [
    شمع, گل, ماه, مه, سرو, شیر, پیل, کوه, دریا, باد, برق, ابر, ابری, آتش, آب, موم, لاله, غنچه, نرگس, بلبل, پروانه,
    مار, مور, گرگ, پلنگ, نهنگ, اژدها, تیر, کمان, گوی, ذره, سایه, خاک, زر, سیم, شکر, قند, مشک, دود, طفلان, مردان,
    دیوانگان, مستان, مرغ, مرغی, ماهی, موی, مویی, آینه, آیینه, بید, خورشید, آفتاب]
  as-far-as: ["می‌(توان|تون|دان|دون)*", "بتوان*", ممکن, ممکنه, امکان, در توان, من, یادم, بشود, می‌شود]
  # Before these, یا is "O".
  invoked: [رب, الله, علی, حسین, رسول, الهی, حق]
  # What the preposition "until, as far as" stands before.
  limit: [
    حالا, الان, کنون, اکنون, امروز, امشب, فردا, دیروز, صبح, شب, ظهر, سحر, ابد, قیامت, آخر, پایان, انتهای, اواخر,
    حد, حدی, حدود, حدودی, اندازه, سال, ساعت, روز, ماه, قبل, پیش, کی, چند, کجا, اینجا, همین, مدت‌ها,
    بحال, آخرین, غروب, حوالی, جایی]

ignore: [
  # Fixed pairs, in which "and" joins two nouns, and other idioms.
  رفت و (آمد|برگشت), آمد و (شد|رفت), گفت و (گو|گوی|شنود|شنید), داد و (ستد|بیداد|فریاد), ساخت و ساز, زد و (خورد|بند),
  شست و شو, جست و (جو|جوی), نشست و برخاست, بود و نبود, این و آن, هست و نیست, برد و باخت, انگار نه انگار( که), آن هم,
  اون هم]

entries:
  # ---- Elaboration
  - choose: [expository]
    forms: [
      یعنی, یعنی (این‌)که, اعنی, به عبارت (دیگر|دیگه|بهتر|ساده‌تر), به عبارتی, به بیان (دیگر|ساده|ساده‌تر),
      به تعبیر دیگر, به تعبیری, به دیگر سخن, به سخن دیگر, به زبان (ساده|ساده‌تر), به این (معنی|معنا) که,
      بدین (معنی|معنا) که, به این صورت که, بدین صورت که, منظورم این است که, منظورم اینه, توضیح <that-clause>,
      و آن این‌که, "و آن، این‌که"]
  - choose: [exemplifying]
    forms: [
      مثلاً, برای (مثال|نمونه), (به‌|ب)عنوان (مثال|نمونه), (به‌|ب)طور (مثال|نمونه), فی‌المثل, من باب مثال,
      از باب نمونه, از آن جمله, من‌جمله, فرضاً]
  - choose: [corrective]
    forms: [
      یا (بهتر|دقیق‌تر), بهتر (است |)بگویم, بهتر(ه) بگم, (دقیق‌تر|درست‌تر) (بگویم|بگم), به (عبارت|بیان) دقیق‌تر,
      دست‌کم, لااقل, اقلاً, نی نی, نی غلطم, غلط گفتم]
  # Before a number or a noun it is "a minimum of".
  - choose: [corrective]
    forms: [حداقل]
    after: [یا, ولی, اما]
  - choose: [distractive]
    forms: [ضمناً, در ضمن, در حاشیه بگویم, ناگفته نماند, حالا که حرفش شد, داخل پرانتز بگویم]
  # Otherwise it is the noun "truth".
  - choose: [distractive]
    forms: [راستی]
    place: [start]
    before: [",", "!", ":", "-", یه, یک, یادم, یادت, اگر, اگه, من, شما, چرا, بگویم, بگم, امروز, دیروز]
  - choose: [dismissive]
    forms: [
      به هر (حال|صورت|روی|ترتیب|تقدیر|جهت), بهر حال, در هر (حال|صورت), در هر دو (حال|صورت), علی ای حال,
      از این‌ها گذشته, هر چه بادا باد]
  - choose: [dismissive]
    forms: [بگذریم]
    place: [start]
  - choose: [particularizing]
    forms: [(به‌|ب)ویژه, (به‌|ب)خصوص, مخصوصاً, خصوصاً, علی‌الخصوص, بالاخص, (به‌|ب)طور (خاص|مشخص), مشخصاً, خاصه]
  - choose: [resumptive]
    forms: [
      القصه, داشتم می‌گفتم, برگردیم (به|سر), بازگردیم به, همان‌طور که (گفتم|گفتیم), همون‌طور که گفتم,
      چنان‌که (گفتم|گفتیم|گذشت), آمدیم سر]
  - choose: [resumptive]
    forms: [باری]
    place: [start]
    not_before: [که, از, به, دیگر]
  - choose: [summative]
    forms: [
      خلاصه <that-clause>, (به‌|ب)طور خلاصه, خلاصه (کلام|بگویم|بگم), در (مجموع|کل), روی‌هم‌رفته, در یک کلام,
      کوتاه سخن, سخن کوتاه, قصه کوتاه, مخلص کلام, الغرض, فی‌الجمله, الحاصل, حاصل <that-clause>, جان کلام]
  # Elsewhere it is the noun "summary".
  - choose: [summative]
    forms: [خلاصه]
    place: [start]
    not_before: [ای, ی, کتاب, داستان]
  - choose: [summative]
    forms: [خلاصه]
    after: [و]
  - choose: [verifactive]
    forms: [در (واقع|حقیقت), فی‌الواقع, (به‌|ب)واقع, حقیقت <that-clause>]
  - choose: [verifactive]
    forms: [در اصل]
    place: [start]
    not_before: [و]

  # ---- Extension
  # "And" joins clauses after a verb, after a mark, at the start of a sentence, or before a word that opens a clause.
  - choose: [addition/positive]
    forms: [و]
    after: [<verb>, <pause>]
    not_after: [<no-verb>]
  - choose: [addition/positive]
    forms: [و]
    not_after: ["*"]
  - choose: [addition/positive]
    forms: [و]
    after: ["*"]
    not_after: [<verb>, <pause>]
    before: [<clause-opener>]
  - choose: [addition/positive]
    forms: [و]
    after: [<preverb>]
    not_after: [<verb>]
    before: [<preposition>, آن]
  # An object pronoun opens a clause.
  - choose: [addition/positive]
    forms: [و (آن|این|او|اون|آن‌ها|خود|خودش) (را|رو)]
  - choose: [addition/positive]
    forms: [و]
    after: [<motion> <goal>]
    not_after: [<verb>]
    not_before: [<clause-opener>]
  # Clauses that share their verb: an object and its complement on one side, an object on the other.
  - choose: [addition/positive]
    forms: [و]
    after: [را *]
    not_after: [<verb>, <pause>]
    before: ["* را"]
    not_before: [<clause-opener>]
  # "And" fused with the next word, in verse.
  - choose: [addition/positive]
    forms: [وز, وین, وان, وآن, وزین, وزان, وزآن, وزو, واندر, وندر]
    place: [start]
  - choose: [addition/positive]
    forms: [
      نیز, هم‌چنین, (به‌|ب)علاوه, علاوه بر <this>, علاوه بر <that-clause>, افزون بر <this>, گذشته از <this>,
      از این گذشته, مضافاً, مضاف بر این, وانگهی, ضمن <that-clause>, دیگر <that-clause>, نه (تنها|فقط), ایضاً,
      و این‌که, و همین‌طور]
  # "Also", but not "each other", "again", mere emphasis or the prefix "co-" written apart.
  - choose: [addition/positive]
    forms: [هم]
    not_after: [
      با, به, از, ز, بر, در, روی, کنار, پشت, سر, مثل, شبیه, برای, توی, دور, پیش, باز, هنوز,
      خیلی, کلی, واقعاً, اصلاً, اغلب, بعد, برای همین, در (آخر|نهایت)]
    not_before: [را, رو, که شده, زمان, اکنون, چون, چنان, چو, دیگر, اینک, خوانی, کلاسی, وطن, سن, بازی, ریخته, خوردن]
  - choose: [addition/negative]
    forms: [و نه, و نی, نه هم]
    after: [<verb>, ",", ؛]
  - choose: [addition/negative]
    forms: [و نه]
    not_after: ["*"]
  - choose: [adversative]
    forms: [
      اما, ولی, (و)لیکن, (و)لیک, (و)لکن, منتها, حال آن‌که, در حالی که, در حالیست که, در حالی است که,
      بالعکس, از (سوی|طرف) دیگر, از دیگر سو, از طرفی, از سویی, از (آن|اون) طرف, در مقابل <that-clause>]
    not_before: [فقیه, عصر, الله, کنید, کند, است]
  # Elsewhere it is the adjective "reversed".
  - choose: [adversative]
    forms: [برعکس]
    place: [start]
  - choose: [adversative]
    forms: [برعکس]
    after: [و, یا, ولی, اما, بلکه]
  - choose: [adversative]
    forms: [در مقابل, متقابلاً]
    before: [","]
  - choose: [replacive]
    forms: [بل‌که, در عوض, عوضش, (به‌|ب)جای <that-clause>, عوض <that-clause>, نه <that-clause>]
  - choose: [replacive]
    forms: [بل, به جایش, به جاش]
    place: [start]
  - choose: [subtractive]
    forms: [
      (جز|بجز|الا) <that-clause>, غیر از <that-clause>, (جدا|جدای) از این, صرف‌نظر از این‌که, جز که, الا که,
      بی <that-clause>, بدون <that-clause>, بی‌آنک]
  # "Or" joins clauses where "and" does.
  - choose: [alternative]
    forms: [یا, و یا]
    after: [<verb>, ",", ؛]
    not_after: [<no-verb>]
    not_before: [<invoked>]
  - choose: [alternative]
    forms: [یا, و یا]
    not_after: ["*"]
    not_before: [<invoked>]
  - choose: [alternative]
    forms: [یا <that-clause>, و یا <that-clause>, یا که, و خواه]
  # Inside a clause it is "ask!".
  - choose: [alternative]
    forms: [خواه]
    place: [start]
    not_before: [ناخواه]

  # ---- Enhancement: time
  - choose: [simple]
    forms: [
      وقتی(‌که), (هنگامی|زمانی|موقعی|گاهی|دمی) که, (آن‌گاه|آن‌گه|آن‌دم) که, (اکنون|حالا|حال|کنون|الان) که,
      سپس, آن‌گاه, (و)آن‌گه, وانگه, وانگاه, آن‌گهی, بعدش, بعداً, بعدها, (پس|بعد|پیش|قبل) از <that-clause>,
      (بعد|قبل) این‌که, از آن پس, (وز|ز)ان پس, زین پس, ازین پس, از این پس, پس آن‌گه, پیش از آن, قبل از آن, قبلش,
      هم‌زمان با این, در همین حال, در نهایت, نهایتاً, بعد از این, بعد (ازین|ازان),
      دوماً, سوماً, دست آخر, آخر سر, اولاً, ثانیاً, ثالثاً,
      (اول|دوم|سوم|نخست) <that-clause>]
    not_after: [چند, هیچ, یک, یه, چنین, چنان, هر, بهر]
  # Before a noun they are "at the end of".
  - choose: [simple]
    forms: [در (پایان|آخر)]
    before: [",", هم, نیز, باید, اگر, اینکه, <preposition>]
  # As nouns and prepositions these stand inside a clause or before their object.
  - choose: [simple]
    forms: [بعد, پس از آن, بعد از (آن|اون), ابتدا, در ادامه]
    after: [و, <verb>, ",", ؛]
    not_before: [از, ز, ظهر, ها, چند, چندین]
  - choose: [simple]
    forms: [بعد, پس از آن, بعد از (آن|اون), ابتدا, در ادامه]
    not_after: ["*"]
    not_before: [از, ز, ظهر, ها, چند, چندین]
  # Classical "when" opens its line or stands before its verb. Elsewhere it is mostly the preposition "like".
  - choose: [simple]
    forms: [چو]
    place: [start]
    not_before: [<likeness>]
  - choose: [simple]
    forms: [چو, چون]
    place: [middle]
    before: [<verb>]
    not_after: [<verb>]
    not_before: [<no-verb>, <copula>, "می*", "نمی*"]
  # A clause that breaks in: "when suddenly".
  - choose: [simple]
    forms: [که (ناگهان|ناگه|ناگاه|یکهو|یهو), که یک‌(دفعه|باره|مرتبه)]
  # "I was sitting there when".
  - choose: [simple]
    forms: [که]
    after: [(نشسته|ایستاده|خفته|خوابیده|رسیده|نرسیده|نرفته|نگذشته|نشده|خواب|راه|بچه|کوچک) بود(|م|یم|ند)]
  - choose: [simple]
    forms: [که]
    after: [بودم, بودیم]
    before: [(دید|شنید|فهمید|متوجه شد|تصمیم گرفت)(م|یم)]
  # "When" in second place, after the clause's object, goal or time. A noun in ی would head a relative clause.
  - choose: [simple]
    forms: [که]
    after: [(را|رو), (به|از) *, صبح, شب, ظهر, غروب, عصر, هم]
    not_after: [<verb>, "*ی", "*ی (را|رو|هم)", (آن|هر|هر کس|آنچه) را, این, آن, اون, آنجا, بس, <pause>]
    before: [
      (رسید|دید|شنید|خواند|گفت|شد|آمد|رفت|برگشت|گذشت|زد|خورد|گرفت)(|م|یم|ند), می‌(دید|رسید|شد|شود|شه|رسم|رسیم|بینم),
      (وارد|خارج|تمام|تموم|بیدار|پیاده|رد) (شد|شدم|شدیم), (باز|نگاه|تمام) (کرد|کردم|کنی|می‌کنم), بیرون (آمد|آمدم)]
  # "Even if".
  - choose: [concessive]
    forms: [هم که]
    not_after: ["*ی", آن, این]
    before: [باش<person>, باشد, باشه, نباشد, نباشه, بشود, بشه]
  - choose: [complex]
    forms: [
      (به‌|ب)محض <that-clause>, همین که, تا <that-clause>, تا (وقتی|زمانی|هنگامی|موقعی)( که), مادامی که,
      مادام که, از (وقتی|زمانی|هنگامی|موقعی) که, از وقتی, هر (وقت|گاه|گه|موقع)( که), هر (زمان|بار) که, چندان که,
      در این (میان|بین|اثنا|حین|فاصله), در همین (حین|اثنا), در عین <that-clause>, حین این‌که, بلافاصله,
      بی‌درنگ, فی‌الفور, (دفعه|بار) بعد, تا آن (زمان|موقع), از آن (به بعد|زمان),
      (طولی|دیری|چیزی) (نکشید|نپایید|نگذشت) که]

  # ---- Enhancement: manner
  - choose: [comparison]
    forms: [
      همان‌(طور|طوری|گونه|سان) که, همون‌(طور|جور|جوری) که, آن‌(طور|گونه|چنان|سان) که, (چنان|هم‌چنان|چونان) که,
      چنانک, (بدان|زان)‌سان که, (مثل|مانند) <that-clause>, انگار( که), گویی که, گوییا, تو گویی, تو گفتی,
      به همین (ترتیب|شکل|صورت|سان|نحو|منوال), (به‌|ب)طور مشابه]
  - choose: [comparison]
    forms: [گویی]
    place: [start]
  - choose: [means]
    forms: [
      (بدین|به این) (وسیله|ترتیب|طریق), بدین‌(سان|گونه), از این (طریق|راه|رهگذر), با این (کار|روش),
      از طریق این‌که]

  # ---- Enhancement: cause
  - choose: [general]
    forms: [
      بنا بر این, (فلذا|لذا|لهذا), از (این|همین|آن) (رو|روی), ازین رو, زین (رو|سبب), زان (رو|سبب),
      به (همین|این) (دلیل|خاطر|علت|سبب|جهت), بدین (دلیل|سبب|جهت|خاطر), (برای|واسه) همین, (به‌|ب)خاطر همین,
      بر (این|همین) اساس, با این حساب, لاجرم]
  # "So", but not "after" or "back".
  - choose: [general]
    forms: [پس]
    place: [start]
    not_before: [از, ز, پرده, و, آن, ازین, ازان]
  - choose: [general]
    forms: [پس]
    after: [<verb>, و, خب]
    place: [middle]
    not_before: [از, ز, پرده, و, پیش]
  - choose: [result]
    forms: [
      در نتیجه, نتیجتاً, بالنتیجه, نتیجه <that-clause>, (به‌|ب)(طوری|نحوی|قدری|حدی) که, به گونه‌ای که, طوری که,
      جوری که, تا حدی که, این شد که]
  - choose: [result]
    forms: [تا (جایی|آنجا) که]
    not_before: [<as-far-as>]
  - choose: [comparison]
    forms: [تا (جایی|آنجا) که]
    before: [<as-far-as>]
  - choose: [reason]
    forms: [
      زیرا( که), چرا که, ازیرا, ایرا, زیراک, زان‌که, زآن‌که, زانک, چون‌که, چونک, چه <that-clause>,
      از آن‌(جا|جایی) که, از اون‌(جا|جایی) که, (به‌|ب)(دلیل|خاطر|علت|سبب) <that-clause>,
      به این (دلیل|خاطر|علت) که, از (این|آن) (رو|جهت) که, نظر به این‌که, با توجه به این‌که, از بس( که), ز بس( که)]
  # Inside a clause it is "than" or "from the one who".
  - choose: [reason]
    forms: [از آن‌که, از آنک]
    place: [start]
  # After a whole clause it is "because". Opening a sentence, it is also the classical "when".
  - choose: [reason]
    forms: [چون]
    after: [<verb>, ",", ؛, "(", و, ولی, اما, که, شاید, البته, طرفی]
    not_before: [<likeness>]
  - choose: [reason]
    forms: [چون]
    not_after: ["*"]
    not_before: [<likeness>]
  - choose: [simple]
    forms: [چون]
    not_after: ["*"]
    not_before: [<likeness>]
  # After a command, thanks or blame, "that" gives the reason.
  - choose: [reason]
    forms: [که]
    after: [
      (م|ن)(کن|خور|رو|زن|ترس|باش)(|ید), مشو, مده, مدار, بیا, برو, برخیز, بشتاب(ید), بپرهیز(ید), ببخش(ید),
      ممنون(م), متشکرم, مرسی, (لطف|محبت|خوب|بد|اشتباه) کرد(م|ی|ید)]
    not_after: ["(فکر|گمان|خیال|تصور|باور|فراموش|شک|تعجب|کاری|نگاه) *"]
  - choose: [purpose]
    forms: [
      (برای|واسه|بهر) <that-clause>, (به‌|ب)(منظور|قصد|امید) <that-clause>, (برای|به) این منظور, بدین منظور,
      تا (مگر|بلکه|شاید|مبادا), که مبادا, تا که, باشد که تا, بو که]
  # "So that" follows a clause. Inside one it is "until", "as far as" or the counting word.
  - choose: [purpose]
    forms: [تا]
    after: [<verb>, ",", ؛]
    not_after: [<no-verb>, گرفته, "(ب)فرمود", باعث (شد|شده|می‌شود|می‌شه), می‌توان<person>, می‌تواند]
    not_before: [<limit>, <digits>]
  # The preposition "until" stands before none of these.
  - choose: [purpose]
    forms: [تا]
    after: ["*"]
    not_after: [<verb>, ",", ؛, دو, سه, چهار, پنج, چند, ده, هزار, صد, <digits>]
    before: [با, از, اگر, <subjunctive>]
  # Opening a sentence or a line, it may be either "so that" or "as long as, as soon as".
  - choose: [purpose]
    forms: [تا]
    not_after: ["*"]
    not_before: [<limit>, به]
  - choose: [complex]
    forms: [تا]
    not_after: ["*"]
    not_before: [<limit>, به]
  # Colloquial "so that", before a subjunctive that has no subject of its own.
  - choose: [purpose]
    forms: [که]
    after: [<subjunctive>]
    not_after: ["*باش*"]
    before: [<subjunctive>]

  # ---- Enhancement: condition
  - choose: [conditional/positive]
    forms: [
      اگر, اگه, گر, ار, وگر, اگر(م|ت|ش), گر(ت|ش), چنان‌چه, در صورتی که, به شرطی که, (به‌|ب)شرط <that-clause>,
      مشروط (بر|به) <that-clause>, به فرض (این‌)که, در (این|آن|اون) صورت, گیرم که]
  - choose: [conditional/positive]
    forms: [ور, ورت, ورش]
    place: [start]
  - choose: [conditional/negative]
    forms: [وگر نه, اگر نه, ور نه, گر نه, ار نه, ور نی, وگر نی, در غیر این صورت, مگر <that-clause>, مگه این‌که]
  # Inside a clause it is the adjective "exalted".
  - choose: [conditional/negative]
    forms: [و الا]
    place: [start]
  - choose: [concessive]
    forms: [
      (اگر|گر|ار|ور|وگر) چه, هر چند( که), اگر چند, با <that-clause>, با وجود (این|آن), با وجود <that-clause>,
      با وجودی که, با این (حال|وجود|همه), با همه این‌ها, در عین حال, (علی‌|به‌)رغم <that-clause>, حتی (اگر|اگه),
      اگر هم, ولو( این‌که), گو این‌که, مع‌(هذا|ذلک|الوصف), با همه <that-clause>,
      چه بخواه(ی|یم|ید) (و )چه نخواه(ی|یم|ید)]
    not_before: [وقت, روز, ماه, سال, ساعت, دقیقه, ثانیه, شد, شده]

  # ---- Enhancement: matter
  - choose: [matter]
    forms: [
      در (این|همین) (باره|مورد|زمینه|خصوص|رابطه|راستا|باب), درین (باره|باب), از (این|آن) (نظر|لحاظ|حیث|بابت|منظر),
      از (جهات|لحاظ) دیگر, تا آنجا که به, در (مورد|خصوص) این‌که, درباره این‌که]
