### A class of pupils on shared tablets, and the gate's PIN.

menu-teaching = التدريس
menu-device = هذا الجهاز
word-add = إضافة
word-make = إنشاء الفصل

## The children's side, which is spoken too

scan-lesson = امسح رمز الدرس
scan-pack = امسح رمز الحزمة
show-my-teacher = اعرض على معلمي
who-are-you = من أنت؟
who-are-you-spoken = من أنت؟ كل واحد عند هذا الجهاز يضغط على صورته. ثم اضغطوا على علامة الصح الخضراء.
tap-own-picture = اضغط على صورتك. إن كنتما اثنين فاضغطا على الصورتين.
thats-us = هيا نبدأ
which-tablet = ما رقم هذا الجهاز اللوحي؟
lesson-choose-level = اختر مستوى!
lesson-all-done = لقد أكملتها كلها! اعرضها على معلمك.
all-done-pass-on = لقد أكملتها كلها! مرّر الجهاز إلى غيرك، أو اعرضه على معلمك.
lesson-level = { -rtl }{ $level }، { PLURAL($stars) ->
    [zero] لا نجوم
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $stars } نجوم
    [many] { $stars } نجمة
   *[other] { $stars } نجمة
}
lesson-needs-pack = هذه المستويات ليست على هذا الجهاز بعد. اطلب من معلمك رمز الحزمة، ثم امسحه بالكاميرا.
lesson-has-new-pack = عند معلمك نسخة أخرى من هذه المستويات. اطلب رمز الحزمة، أو العب هذه.
lesson-pack-refused = لا يمكن وضع حزمة الدرس على هذا الجهاز. اسأل معلمك من فضلك.
hold-it-up = ارفع الجهاز ليصوّره معلمك.
lesson-is-over = انتهى هذا الدرس على هذا الجهاز. اسأل معلمك من فضلك.
lesson-ended = انتهى الدرس. أحسنت!
lesson-ended-results-kept = انتهى الدرس. نتائجه محفوظة في صفحة الفصل، ضمن «{ grown-ups }».
pupils-are-elsewhere = تجد تلاميذك في صفحة فصلهم، ضمن «{ grown-ups }». وهم يختارون صورهم عند بدء الدرس.
code-of-other-class = هذا الرمز من فصل آخر. اسأل معلمك من فضلك.
code-for-teacher = هذا رمز جهاز آخر. امسح الرمز الذي يعرضه معلمك.
code-needs-grown-up = هذا ليس رمز درس. اسأل معلمك من فضلك.
scan-lesson-first = امسح رمز الدرس أولًا، ثم رمز الحزمة.
already-joined = هذا الجهاز موجود في «{ $class }» من قبل. امسح رمز درس لتبدأ.

## Codes

code-is-foreign = في هذه الصورة رمز QR، لكنه ليس من رموز Pawgram.
set-unfinished = هذه مجموعة { PLURAL($count) ->
    [zero] بلا رموز
    [one] من رمز واحد
    [two] من رمزين
    [few] من { $count } رموز
    [many] من { $count } رمزًا
   *[other] من { $count } رمز
}. المقروء حتى الآن: { $read }. بقي للمسح: { $missing }.
next-code = الرمز { $number } من { $count }: عرض التالي
link-for-app = هذا الرمز لتطبيق Pawgram. امسحه أو افتحه من داخل التطبيق.

## Classes

classes-taught = الفصول التي تدرّسها
classes-joined = هذا الجهاز اللوحي
joining-about = لضم هذا الجهاز اللوحي إلى فصل، امسح رمز المعلم: رمز «إعداد الأجهزة اللوحية» أو رمز أي درس.
without-a-class = بلا فصل
results-by-device = النتائج حسب الجهاز
results-by-device-about = من أجهزة لها لاعبوها. امسح رموز النتائج أو استوردها من الأعلى.
new-class = فصل جديد
my-class = فصلي
class-name = اسم الفصل
tablet-count = عدد الأجهزة اللوحية التي يستخدمها التلاميذ
tablets-range = اكتب عدد الأجهزة اللوحية من 1 إلى { $limit }، أو اتركه فارغًا ليكون لكل تلميذين جهاز.
tablet-number = الجهاز اللوحي { $number }
too-many-classes = يتسع الجهاز { PLURAL($limit) ->
    [zero] لـ{ $limit } فصل
    [one] لفصل واحد
    [two] لفصلين
    [few] لـ{ $limit } فصول
    [many] لـ{ $limit } فصلًا
   *[other] لـ{ $limit } فصل
} على الأكثر. أنهِ العام الدراسي لأحد الفصول أولًا.
names-label = أسماء التلاميذ
names-about = اكتب أو الصق اسمًا واحدًا في كل سطر، أو الصق أعمدة من جدول بيانات. تُستبعد العناوين والأرقام. يرى الأطفال هذه الأسماء، لذا فالأسماء الأولى هي الأنسب غالبًا.
import-register = استيراد قائمة أسماء (CSV أو نص)
names-found = الأسماء التي وُجدت: { $count }. راجعها أدناه.
register-empty = لم يُعثر على أي اسم. اكتب أو الصق اسمًا واحدًا في كل سطر.
register-not-text = هذا ليس ملفًا نصيًا ولا ملف CSV. احفظه من برنامج جداول البيانات بصيغة «CSV UTF-8»، أو انسخ الأسماء والصقها.
register-code-page = تتعذّر قراءة أحرف هذا الملف، لأن ترميزه قديم. احفظه بصيغة «CSV UTF-8»، أو انسخ الأسماء والصقها.
register-too-long = يصبح عدد الأسماء بذلك { $count }، والحد الأقصى للفصل { $limit }. لم يتغير شيء.
pupil-count = { -rtl }{ PLURAL($count) ->
    [zero] لا تلاميذ
    [one] تلميذ واحد
    [two] تلميذان
    [few] { $count } تلاميذ
    [many] { $count } تلميذًا
   *[other] { $count } تلميذ
}
pupils-and-pictures = { -rtl }{ $pupils }. لكل تلميذ صورة، ويمكنك تغييرها هنا.
class-made = أُنشئ الفصل ({ $pupils }). الخطوة التالية إعداد الأجهزة اللوحية. وللعب على هذا الجهاز وحده، ابدأ درسًا مباشرة.
class-made-for-one = أُنشئ الفصل ({ $pupils }). هل يستخدم الأطفال هذا الجهاز اللوحي أم جهازًا آخر؟
the-year = العام الدراسي
pupils = التلاميذ
pupils-about = تصل التغييرات إلى الجهاز اللوحي حين يمسح رمز درس. يكفي مسح رمز اليوم مجددًا.
add-pupils = إضافة تلاميذ
pupils-added = { PLURAL($count) ->
    [zero] كل هؤلاء في الفصل بالفعل.
    [one] أُضيف تلميذ واحد.
    [two] أُضيف تلميذان.
    [few] أُضيف { $count } تلاميذ.
    [many] أُضيف { $count } تلميذًا.
   *[other] أُضيف { $count } تلميذ.
}
pupil-name = الاسم
save-marks-first = حفظ النتائج أولًا
erase-pupil-question = هل تريد محو { $name } نهائيًا؟ سيُزال الاسم والنتائج من هذا الجهاز ومن كل نسخة احتياطية لاحقة، ومن كل جهاز لوحي عند درسه التالي. لا يمكن التراجع عن ذلك.
pupil-erased = مُحيت بيانات التلميذ.

## Setting up the tablets

set-up-tablets = إعداد الأجهزة اللوحية
set-up-tablets-about = مرة في العام: يمسح كل جهاز لوحي هذا الرمز، ويختار رقمه.
set-up-if-another = لا يلزم إلا إذا كان الأطفال سيستخدمون جهازًا لوحيًا آخر.
join-title = الانضمام إلى «{ $class }»
join-note = على كل جهاز لوحي اختر «للكبار» (الترس)، ثم «الفصل»، ثم «مسح رمز QR بالكاميرا».
which-tablet-about = أعطِ كل جهاز لوحي رقمًا خاصًا به، واكتبه على ظهره.
extra-tablet = هذا جهاز المعلم: أضفه بالرقم { $number }
joined = هذا الآن { $tablet } في «{ $class }».
tablet-of-class = { -rtl }{ $tablet } في «{ $class }»
join-first = هذا الجهاز اللوحي ليس في ذلك الفصل. امسح أولًا الرمز الظاهر في «إعداد الأجهزة اللوحية» على جهاز المعلم.
leave-class = مغادرة الفصل ومحوه من هنا
leave-class-question = هل تريد محو «{ $class }» من هذا الجهاز اللوحي؟ ستُفقد الأسماء نهائيًا، وكذلك أي عمل لم يجمعه المعلم.
hand-in = تسليم النتائج
hand-in-first = التسليم أولًا
hand-in-note = في رمز أو ملف أو رابط. لا تتضمن النتائج أي أسماء.

## Lessons

start-lesson = بدء درس
start-lesson-about = اختر المستويات، واعرض رمزًا واحدًا.
start-lesson-here-about = اختر المستويات، ثم سلّم هذا الجهاز اللوحي للأطفال.
start-this-lesson = بدء الدرس
add-these-levels = المتابعة بهذه المستويات
levels-chosen = اضغط على مستوى لإضافته أو استبعاده. المختار: { $count } من { $all }.
was-in-lesson = (اختير من قبل)
still-stuck = (المتعثرون حتى الآن: { $who })
is-in-lesson = (ضمن الدرس)
choose-all = الكل
choose-none = لا شيء
dated-lesson = { -rtl }{ $date } · { $title }
earlier-lessons = الدروس السابقة
no-lesson-yet = لم يبدأ أي درس بعد.
lesson-pack-gone = لم تعد مستويات هذا الدرس على هذا الجهاز. أضف الحزمة من جديد، أو ابدأ درسًا آخر.
show-lesson-code = عرض رمز الدرس
show-lesson-code-about = يبقى الجهاز اللوحي في الدرس ثلاث ساعات من وقت مسح هذا الرمز.
play-lesson-here = اللعب على هذا الجهاز اللوحي
or-scan-on-another = أو، إن كان لدى الأطفال جهاز لوحي آخر:
use-this-tablet = الأطفال يستخدمون هذا الجهاز اللوحي
with-another-tablet = إذا كان الأطفال يستخدمون جهازًا لوحيًا آخر
play-lesson-here-about = يتناوب الأطفال هنا، وهنا أيضًا تظهر لك نتائجهم.
lesson-title = الدرس: { $title }
lesson-note = يا أطفال: اضغطوا على «امسح رمز الدرس»، وصوّروا هذا الرمز. الجهاز اللوحي الذي لم ينضم إلى الفصل بعد يمسح الرمز من «للكبار»، ثم «الفصل».
show-pack-code = عرض رمز الحزمة
show-pack-code-about = للأجهزة اللوحية التي تطلب الحزمة.
pack-title = الحزمة: { $title }
pack-note = يا أطفال: اضغطوا على «امسح رمز الحزمة»، وصوّروا هذا الرمز.
end-lesson = إنهاء الدرس
end-lesson-about = رمز يعيد الأجهزة اللوحية إلى اللعب الحر. وهي تعود إليه تلقائيًا بعد ثلاث ساعات.
lesson-results-elsewhere = نتائج دروس هذا الفصل
end-lesson-here-about = يعود هذا الجهاز اللوحي إلى اللعب الحر، وتبقى النتائج محفوظة.
scan-code-note = على كل جهاز لوحي، اضغط على الكاميرا الخضراء وصوّر هذا الرمز.
end-lesson-note = للمتابعة بعد ذلك، ابدأ درسًا جديدًا.
end-lesson-here = إنهاء الدرس على هذا الجهاز اللوحي
show-ending-code = عرض رمز إنهاء الدرس
lesson-ended-for-teacher = لقد أنهيت الدرس على هذا الجهاز. يستمر كل جهاز لوحي آخر إلى أن يمسح هذا الرمز.
lesson-ended-here = انتهى الدرس على هذا الجهاز اللوحي.

## Collecting

collect-results = جمع النتائج
collect-about = يضغط الأطفال على «اعرض على معلمي». صوّر حتى ستة أجهزة لوحية في كل مرة، على أن يظهر كل رمز كاملًا وواضحًا.
take-photo = التقاط صورة
next-photo = التقاط الصورة التالية
tally = الأجهزة التي جُمعت نتائجها: { $taken } من { $tablets }
tally-missing = { -rtl }{ $tally }؛ المتبقي: { $missing }
hand-ins-taken = استُلمت نتائج: { $tablets }.
hand-in-of-other-class = إحدى هذه النتائج من فصل لا يُدرَّس على هذا الجهاز، فاستُبعدت.
code-for-tablets = هذا رمز للأجهزة اللوحية. صوّر الرموز التي يعرضها الأطفال.

## Seeing the class

see-class = عرض النتائج
open-class = إدارة الفصل والدرس
see-class-about = ما أكمله كل تلميذ، ومن هو متعثر.
nothing-handed-in = لم يُسلَّم شيء لهذه المستويات بعد.
table-cell = { -rtl }{ $name }، المستوى { $level }: { $mark }
mark-with-stars = { -rtl }{ $mark }، { PLURAL($stars) ->
    [zero] لا نجوم
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $stars } نجوم
    [many] { $stars } نجمة
   *[other] { $stars } نجمة
}
table-key = الشرطة (–): لم يجرّب.
key-heading = معنى العلامات
key-solved = وصل، مع عدد النجوم
key-stars = في معظم المستويات: 3 لأقل عدد ممكن من البطاقات، و2 لما لا يتجاوز مرة ونصفًا من ذلك العدد، و1 لما زاد.
table-tap = اضغط على اسم أو علامة لترى البطاقات.
total-solved = مجموع من وصلوا
total-stuck = مجموع المتعثرين
table-key-got-through = وصل بعد تعثّر
table-key-other-version = نجمة صغيرة (*): لُعب المستوى بنسخة أخرى، فلا يمكن إعادة تشغيل برنامجه هنا.
advice-stuck = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد متعثر
    [one] تلميذ واحد متعثر
    [two] تلميذان متعثران
    [few] { $count } تلاميذ متعثرون
    [many] { $count } تلميذًا متعثرًا
   *[other] { $count } تلميذ متعثر
} في المستوى { $level }
advice-alone = { -rtl }{ $stuck }.
# The slip is one of the messages below.
advice-with-slip = { -rtl }{ $stuck }؛ { $slip }.
slip-wrong-turn = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد يستدير
    [one] واحد يستدير
    [two] اثنان منهم يستديران
    [few] { $count } منهم يستديرون
    [many] { $count } منهم يستديرون
   *[other] { $count } منهم يستديرون
} في الاتجاه الخاطئ عند البطاقة { $card }
slip-wrong-count = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد يكرر
    [one] واحد يكرر
    [two] اثنان منهم يكرران
    [few] { $count } منهم يكررون
    [many] { $count } منهم يكررون
   *[other] { $count } منهم يكررون
} أكثر أو أقل من اللازم عند البطاقة { $card }
slip-no-laser = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد ينسى
    [one] واحد ينسى
    [two] اثنان منهم ينسيان
    [few] { $count } منهم ينسون
    [many] { $count } منهم ينسون
   *[other] { $count } منهم ينسون
} الليزر عند البطاقة { $card }
slip-no-turn = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد ينسى
    [one] واحد ينسى
    [two] اثنان منهم ينسيان
    [few] { $count } منهم ينسون
    [many] { $count } منهم ينسون
   *[other] { $count } منهم ينسون
} الاستدارة عند البطاقة { $card }
slip-step-too-many = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد يزيد
    [one] واحد يزيد
    [two] اثنان منهم يزيدان
    [few] { $count } منهم يزيدون
    [many] { $count } منهم يزيدون
   *[other] { $count } منهم يزيدون
} خطوة عند البطاقة { $card }
slip-step-too-few = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد تنقصه
    [one] واحد تنقصه
    [two] اثنان منهم تنقصهما
    [few] { $count } منهم تنقصهم
    [many] { $count } منهم تنقصهم
   *[other] { $count } منهم تنقصهم
} خطوة عند البطاقة { $card }
slip-stops-short = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد يتوقف
    [one] واحد يتوقف
    [two] اثنان منهم يتوقفان
    [few] { $count } منهم يتوقفون
    [many] { $count } منهم يتوقفون
   *[other] { $count } منهم يتوقفون
} قبل الأوان
slip-long-way = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد يسلك
    [one] واحد يسلك
    [two] اثنان منهم يسلكان
    [few] { $count } منهم يسلكون
    [many] { $count } منهم يسلكون
   *[other] { $count } منهم يسلكون
} طريقًا أطول بكثير
slip-in-function = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد يخطئ
    [one] واحد يخطئ
    [two] اثنان منهم يخطئان
    [few] { $count } منهم يخطئون
    [many] { $count } منهم يخطئون
   *[other] { $count } منهم يخطئون
} عند البطاقة { $card } من صف الضفدع
slip-other = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد يخطئ
    [one] واحد يخطئ
    [two] اثنان منهم يخطئان
    [few] { $count } منهم يخطئون
    [many] { $count } منهم يخطئون
   *[other] { $count } منهم يخطئون
} عند البطاقة { $card }
save-mark-book = حفظ سجل النتائج
mark-book-about = جدول بيانات (CSV) فيه صف لكل تلميذ.
mark-book-file-name = سجل نتائج Pawgram { $name }
book-pupil = التلميذ
book-solved = وصل
book-last-lesson = آخر درس
book-date = { -rtl }{ $level } (التاريخ)
claims-about = حدّد التلميذ الذي يقابل كل لاعب، فتُحسب نتائج اللاعب لذلك التلميذ.
claim-by-name = مطابقة بالاسم
claim-nobody = لا أحد من هذا الفصل
claimed-as = يُحسب باسم { $name }

## The year's end

end-year = إنهاء العام الدراسي
end-year-about = احفظ النتائج، وامحُ الفصل من كل الأجهزة.
end-year-steps = نفّذ هذه الخطوات بالترتيب. المحو نهائي.
erase-on-tablets = محو الفصل من الأجهزة اللوحية
end-year-note = الجهاز اللوحي الذي يمسح هذا الرمز يمحو الفصل، ومعه أي عمل لم تجمعه.
erase-here = محو الفصل من هذا الجهاز
erase-here-about = لن يمكن عرض رموزه بعد ذلك.
erase-class-question = هل تريد محو «{ $class }» نهائيًا؟ ستُزال الأسماء والنتائج من هذا الجهاز ومن كل نسخة احتياطية لاحقة. لا يمكن التراجع عن ذلك.
class-erased = مُحي «{ $class }» من هذا الجهاز.

## The gate

gate-pin = ما الرقم السري؟
gate-pin-label = الرقم السري
gate-wrong-pin = الرقم السري غير صحيح.
gate-shut = إجابات خاطئة كثيرة. حاول مرة أخرى بعد { $time }.
pin-title = رقم سري لهذا القفل
choose-a-pin = اختيار رقم سري
choose-a-pin-about = يحل محل المسألة الحسابية: أسرع لك، ولا يستطيع الأطفال الأكبر سنًا حسابه.
pin-after-sum = ثم اختر رقمًا سريًا يغنيك عن المسألة
pin-about = يستطيع طفل أكبر سنًا حل المسألة الحسابية. إذا عيّنت رقمًا سريًا طلبه القفل بدلًا منها. وإن نسيته، يمكن أن يعود القفل إلى المسألة بعد { PLURAL($days) ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومين
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}، ولا يضيع شيء.
pin-new = رقم سري جديد
pin-again = الرقم نفسه مرة أخرى
pin-set = تعيين الرقم السري
pin-remove = العودة إلى المسألة
pin-length = عدد خانات الرقم السري من { $least } إلى { $most }.
pin-differs = الرقمان السريان غير متطابقين.
pin-is-set = عُيّن الرقم السري.
pin-is-removed = عاد القفل يطرح مسألة حسابية.
pin-forgotten = نسيت الرقم السري
pin-lift = بدء الانتظار
pin-lift-question = يمكن أن يعود القفل إلى المسألة الحسابية بعد { PLURAL($days) ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومين
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}. وحتى ذلك الحين تنبّه الصفحة الرئيسية إلى ذلك، وإدخال الرقم السري الصحيح يلغي الطلب. لا يضيع شيء.
pin-going = للكبار: أبلغ أحدهم عن نسيان الرقم السري. الأيام المتبقية حتى إزالته: { $days }. أدخله للإبقاء عليه.
pin-gone = للكبار: أُبلغ عن نسيان الرقم السري، وقد أُزيل.

## The command line

report-mixed = لا يمكن جمع رموز فصل والنتائج حسب الجهاز في تقرير واحد. قدّم نوعًا واحدًا في كل مرة.
report-no-register = لا تتضمن هذه النتائج المسلَّمة أي أسماء. أضف ملف رمز أحد الدروس، أو ملف رمز إعداد الأجهزة اللوحية.
report-two-classes = هذه الملفات من أكثر من فصل. قدّم فصلًا واحدًا في كل مرة.
the-plan = خطة الدرس
erase-from-tablets = هذا الرمز يمحو «{ $class }»
no-work-from = لا نتائج بعد من: { $names }.
advice-with-names = { -rtl }{ $advice } ({ $names })
book-stars = { -rtl }{ $level } (النجوم)
first-slip-at = أول ما يحتاج إلى إصلاح عند البطاقة { $card }.
first-slip-in-function = أول ما يحتاج إلى إصلاح عند البطاقة { $card } من صف الضفدع.
first-slip-short = هذه البطاقات صحيحة حتى الآن، لكنها تتوقف مبكرًا.
first-slip-long-way = بدءًا من البطاقة { $card }، تسلك هذه البطاقات طريقًا أطول بكثير.
replay-of = هذه بطاقات { $name }. شغّلها لترى ما يحدث.
first-slip-step-too-few = تنقص خطوة قبل البطاقة { $card }.
first-slip-step-too-many = الخطوة التي في البطاقة { $card } زائدة.
first-slip-no-turn = تنقص استدارة قبل البطاقة { $card }.
first-slip-no-laser = ينقص الليزر قبل البطاقة { $card }.
first-slip-wrong-turn = الاستدارة في البطاقة { $card } إلى الجهة الخاطئة.
advice-for-one = { -rtl }{ $name }: تعثّر في المستوى { $level }. { $slip }
cards-given = البطاقات التي يبدأ بها المستوى:
not-collected = لم تُجمع بعد نتائج: { $tablets }. إن لعب أحد هناك، فعمله لم يصل إلى هنا بعد.
only-this-tablets-work = هذا هو العمل المنجز على هذا الجهاز. إن استُخدمت أجهزة أخرى فاجمع نتائجها أيضًا.
slip-early-turn = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد يستدير
    [one] واحد يستدير
    [two] اثنان منهم يستديران
    [few] { $count } منهم يستديرون
    [many] { $count } منهم يستديرون
   *[other] { $count } منهم يستديرون
} قبل الأوان عند البطاقة { $card }
first-slip-early-turn = الاستدارة في البطاقة { $card } جاءت قبل أوانها: الخطوة تأتي أولًا.
first-slip-needless-turn = البطاقة { $card } استدارة زائدة.
other-pictures = اختيار صورة أخرى
collect-before-ending = لم تُجمع بعد نتائج: { $tablets }. أي عمل هناك يبقى محفوظًا، وما زال بإمكانك جمعه.
lesson-has-ended = سبق عرض هذا الرمز. اعرضه مجددًا لأي جهاز فاته.
ended-lesson = { -rtl }{ $lesson } (انتهى)
day-of-year = { -rtl }{ $day } { $month }
advice-all-alike = { -rtl }{ $stuck }، بالخطأ نفسه. { $slip }
january = يناير
february = فبراير
march = مارس
april = أبريل
may = مايو
june = يونيو
july = يوليو
august = أغسطس
september = سبتمبر
october = أكتوبر
november = نوفمبر
december = ديسمبر
start-lesson-again = متابعة هذا الدرس
marks-stay = إذا تابعت الدرس، تبقى هذه النتائج محفوظة.
start-lesson-again-about = لم يعد الرمز القديم صالحًا. سيُنشأ رمز جديد وتبقى النجوم.
same-levels-again = المستويات نفسها مرة أخرى، وتبقى نتائجها.
first-slip-spins = هذه البطاقات تدور في المكان فقط. بطاقة الدوران لا تنقل الحيوان.
slip-spins = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد يدور
    [one] واحد يدور
    [two] اثنان منهم يدوران
    [few] { $count } منهم يدورون
    [many] { $count } منهم يدورون
   *[other] { $count } منهم يدورون
} في المكان
three-at-most = ثلاثة على الأكثر لكل جهاز
end-lesson-question = هل تريد إنهاء الدرس؟ إن بقي على الأجهزة اللوحية عمل لم تجمعه فاجمعه أولًا.
end-lesson-anyway = هل تريد إنهاء الدرس الآن؟ يمكنك متابعته لاحقًا.
solved-with = حُلّ بمشاركة { $names }.
as-a-pair = { -rtl }{ $name } مع { $names }
tried-with = جرت المحاولة بمشاركة { $names }.
was-stuck = تعثّر في البداية.
the-others = إلى أين وصل الآخرون
help-counts-as-hint = يشمل عدد التلميحات أي مساعدة من الكبار. التلميحات لا تُنقص النجوم.
mark-after-stuck = { -rtl }{ $mark }، بعد تعثّر
mark-in-company = { -rtl }{ $mark } (ضمن فريق)
cards-when-stuck = البطاقات وقت التعثّر:
got-through = مَن نجح بعد تعثّر في البداية: { $names }.
practice-for = درس للفصل كله يفيد { $names }: { $title }
not-finished-yet = مَن لم يُكمل بعد: { $names }.
name-and-solved = { -rtl }{ $name } ({ $solved } من { $all })
nobody-is-stuck = لا أحد متعثر.
marks-from-before = لم يُجمع شيء في هذا الدرس بعد. هذه النتائج من دروس سابقة.
marks-include-earlier = اختيرت بعض هذه المستويات من قبل، ونتائجها تشمل ذلك العمل.
ready-for-more = من أكملوا كل المستويات بسهولة وهم مستعدون للمزيد: { $names }.
taught-on = دُرّس في { $date }.
taught-in-part = دُرّس جزئيًا في { $date }. عدد المستويات: { $count } من { $all }.
see-work-of = عرض آخر أعمال { $name }
solved-with-hints = مَن نجح بالتلميحات أو بمساعدة أحد الكبار: { $names }.
solved-the-long-way = مَن نجح، لكن ببطاقات أكثر بكثير من اللازم: { $names }.
name-and-levels = { -rtl }{ $name } ({ PLURAL($count) ->
    [zero] المستويات
    [one] المستوى
    [two] المستويان
    [few] المستويات
    [many] المستويات
   *[other] المستويات
} { $levels })
remedy-face-the-way = جرّب هذا: يقف الطفل وينظر إلى حيث ينظر الحيوان. هل يجب الدوران نحو يده اليسرى أم اليمنى؟ لكل بطاقة دوران لون الجانب الذي تدير الحيوان نحوه.
remedy-walk-it = جرّب هذا: يقف الطفل ويمثّل الطريق. متى يخطو؟ ومتى يدور؟
parts-from-answer = بدءًا من البطاقة { $place }، تختلف هذه البطاقات عن الحل أدناه.
red-face-marks = الوجه الأحمر يشير إلى البطاقة { $card }.
remedy-count-steps = جرّب هذا: يتتبّع الطفل الطريق بإصبعه ويعدّ الخطوات بصوت مسموع.
remedy-trace-the-way = جرّب هذا: قبل وضع أي بطاقة، يتتبّع الطفل أقصر طريق بإصبعه ويقول أين ينعطف.
remedy-count-passes = جرّب هذا: يرى الطفل إلى أين يصل تكرار واحد، ويعدّ كم تكرارًا يلزم.
remedy-find-the-ice = جرّب هذا: اسأل الطفل عمّا يسدّ الطريق، وعن البطاقة التي تزيله.
remedy-step-through = جرّب هذا: راجعا البطاقات واحدة واحدة، واسأل أولًا عمّا ستفعله كل بطاقة.
see-cards-of = عرض بطاقات { $name } في «{ $level }»
slip-when-stuck = لم تنجح محاولة سابقة. { $slip }
next-lesson = درسهم التالي: { $title }
rest-of-lesson = الدرس التالي: المستويات المتبقية
rest-is-chosen = مستويات جديدة، مع المستويات التي ما زال فيها متعثرون.
rest-of-lesson-about = { rest-is-chosen } تبقى هذه النتائج تحت «{ $heading }».
more-levels-for = إضافة مستويات إلى هذا الدرس من أجل { $names }
more-levels-about = يراها الفصل كله بعد المستويات الحالية، وتبقى كل النتائج محفوظة.
worksheets-meanwhile = طباعة أوراق عمل للتدرّب دون الجهاز اللوحي
worksheets-are-new = فيها المستويات التالية، وهي ليست ضمن هذا الدرس.
back-to-children = العودة إلى التلاميذ
stay-with-levels = الخطوة التالية: واصل العمل على هذه المستويات، فبعض التلاميذ ما زالوا بحاجة إليها.
give-more-time = الخطوة التالية: امنح الفصل وقتًا أطول مع هذه المستويات.
whole-class = الفصل كله
who-needs-help = من يحتاج إلى مساعدة
key-stuck = يُعدّ التلميذ متعثرًا إذا بقي المستوى بلا حل بعد الاصطدام أو الدوران دورة كاملة أو الإخفاق ثلاث مرات، أو بعد سلوك طريق أطول من اللازم بكثير، أو بعد التلميح الأخير.
levels-at-most = الحد الأقصى لمستويات الدرس: { $limit }.
change-pupils = تغيير التلاميذ
no-work-from-many = التلاميذ الذين لا نتائج لهم بعد: { $count } من { $all }.
joining-as-only-tablet = سيحصل هذا الجهاز اللوحي على أسماء التلاميذ، ويستقبل دروس هذا الفصل.
cards-run-from-left = تُنفَّذ البطاقات من اليسار إلى اليمين: البطاقة 1 في أقصى اليسار.
pass-tablet-on = دور الطفل التالي
turn-is-no-step = يظن كثيرون أن بطاقة الدوران تخطو خطوة أيضًا، لكنها تدير الحيوان فقط.
first-slip-too-few-passes = البطاقة { $card } تكرّر أقل من اللازم.
first-slip-too-many-passes = البطاقة { $card } تكرّر أكثر من اللازم.
first-slip-no-repeat = لا توجد بطاقة تكرار بعد، وهذا المستوى لا يسمح إلا ببطاقات قليلة.
first-slip-turn-in-repeat = الاستدارة عند البطاقة { $card } تقع داخل التكرار، فتحدث في كل مرة. يجب أن تكون خارجه.
remedy-say-each-pass = جرّب هذا: يقرأ الطفل البطاقات التي داخل التكرار بصوت مسموع مرتين، ويتتبّعها بإصبعه على اللوحة.
slip-no-repeat = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد يُغفل
    [one] واحد لا يستخدم
    [two] اثنان منهم لا يستخدمان
    [few] { $count } منهم لا يستخدمون
    [many] { $count } منهم لا يستخدمون
   *[other] { $count } منهم لا يستخدمون
} التكرار
slip-turn-in-repeat = { -rtl }{ PLURAL($count) ->
    [zero] لا أحد يضع
    [one] واحد يضع
    [two] اثنان منهم يضعان
    [few] { $count } منهم يضعون
    [many] { $count } منهم يضعون
   *[other] { $count } منهم يضعون
} استدارة داخل التكرار
gate-show-teacher = خذ الجهاز اللوحي إلى معلمك.
for-the-teacher = للمعلم: { $question }
pupils-and-stars = { -rtl }{ $names }، { PLURAL($stars) ->
    [zero] لا نجوم
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $stars } نجوم
    [many] { $stars } نجمة
   *[other] { $stars } نجمة
}
