### The teachers' library, a pack's page, and printing.

library = مكتبة الدروس والحزم
library-about = كل هذا موجود على كل جهاز فيه Pawgram، ولا يحتاج إلى شبكة. اضغط على درس لترى خطته وأوراق عمله، أو لتبدأه.
library-is-model-made = المستويات والخطط والترجمات من إعداد نموذج ذكاء اصطناعي، ولم تُجرَّب في فصل دراسي.
not-covered = تطلب هذه المعايير أيضًا المتغيرات والأحداث، ولا يعلّمها Pawgram.
ages = الأعمار من { $from } إلى { $to }
library-unit = { -rtl }{ $ages }: { $title }
library-packs = { -rtl }{ $ages }: الحزم
library-pack = { -rtl }{ $topic } · { $ages }
topic-sequences = التسلسل
topic-left-and-right = اليسار واليمين
topic-debugging = تصحيح الأخطاء
topic-predicting = التوقّع
topic-loops = الحلقات
topic-conditions = الشروط
topic-functions = الدوال
topic-letters = الحروف
topic-numbers = الأعداد
topic-together = اللعب معًا

## A lesson's plan

plan-objective = الهدف
plan-starter = التمهيد، بلا أجهزة لوحية (10 دقائق)
plan-levels = على الأجهزة اللوحية (25 دقيقة)
plan-watch-for = ما ينبغي الانتباه إليه
plan-closing = النقاش الختامي (5 دقائق)
plan-standards = المعايير التي يخدمها الدرس
standard-csta = { -rtl }CSTA 2017، { $id }
standard-england = إنجلترا، المرحلة الأساسية { $stage }، البند { $point }
start-with = بدء الدرس كاملًا مع «{ $class }»
make-class-to-start = أنشئ فصلًا أولًا
class-made-for-lesson = أُنشئ الفصل ({ $pupils }). يمكنك بدء الدرس الآن.

## A pack's page

tap-a-level = اضغط على مستوى لتلعبه أو لترى حله.
play-level = لعب المستوى
see-answer = عرض الحل
the-answer = الحل
open-level = عرض المستوى
let-try-again = محاولة أخرى لـ{ $name }
where-cards-lead = إلى أين تؤدي بطاقات { $name }
where-it-goes-wrong = موضع الخطأ
where-it-went-wrong = موضع الخطأ في المحاولة السابقة
turtle-before-card = تظهر السلحفاة كما كانت قبل البطاقة { $card } مباشرة.
run-answer = وضع الحل على اللوحة
answer-unknown = لم يُعثر على حل في الوقت المتاح.
answer-stops-at = تتوقف السلحفاة هنا: { $square }، والعد من أعلى اليسار.
add-to-map = إضافتها إلى خريطة هذا الجهاز
add-to-map-about = للّعب الحر. لا يحتاج الدرس إلى ذلك.
copy-and-edit = نسخ هذه الحزمة وتعديلها
copy-of = { -rtl }{ $title } (نسخة)
word-save = حفظ

## Links

# It stands above a link in a mail or a chat.
how-to-paste = هذا لتطبيق Pawgram. إن تعذّر الضغط على الرابط، فانسخ هذه الرسالة كاملة. في Pawgram اختر «للكبار»، ثم «حزم المستويات»، ثم «إضافة حزمة»، والصقها هناك.
download-onedrive = لا تعمل روابط OneDrive الشخصي مهما كانت طريقة مشاركة الملف، لأن OneDrive لا يسلّم الملفات إلا لمتصفح. نزّل الملف بالمتصفح ثم استورده، أو اطلب إرسال الملف نفسه إليك.
download-sharepoint = لم يرسل SharePoint أو OneDrive المدرسة الملف. لا يصلح إلا رابط لملف واحد من النوع «أي شخص لديه الارتباط»، وكثير من المدارس تعطّل هذا النوع. نزّل الملف بالمتصفح ثم استورده.
download-google-page = هذا النوع من روابط Google صفحة أو مجلد، ولا يعمل مهما كانت طريقة مشاركته. استخدم رابط ملف الحزمة نفسه في Drive، أو نزّل الملف ثم استورده.

## Printing

print-heading = الطباعة
preparing-print = جارٍ إنشاء الصفحات…
print-worksheets = طباعة أوراق العمل
print-plan = طباعة الخطة
print-floor-cards = طباعة بطاقات الأرض
worksheets-of = أوراق عمل { $title }
worksheets-cut = { PLURAL($limit) ->
    [zero] لا يُطبع أي مستوى.
    [one] يُطبع المستوى الأول فقط.
    [two] يُطبع أول مستويين فقط.
    [few] تُطبع أول { $limit } مستويات فقط.
    [many] يُطبع أول { $limit } مستوى فقط.
   *[other] يُطبع أول { $limit } مستوى فقط.
}
floor-cards = بطاقات الأرض
floor-cards-about = بطاقات كبيرة يبرمج بها الأطفال بعضهم بعضًا، اثنتان في كل صفحة.
name-cards = بطاقات الأسماء
name-cards-about = اسم كل تلميذ مع الصورة التي يضغط عليها.
certificate = شهادة
certificates = الشهادات
certificates-about = اضغط على لاعب لطباعة شهادة بما بلغه في المسار.
class-certificates-about = صفحة لكل تلميذ، فيها عدد المستويات التي أكملها.
certificate-date = التاريخ
certificate-signed = التوقيع
# These follow the child's name, on a line of their own.
deed-levels = { PLURAL($count) ->
    [zero] في رحلة لتعلّم البرمجة مع Pawgram.
    [one] تقديرًا لبرمجة الطريق عبر مستوى واحد في Pawgram.
    [two] تقديرًا لبرمجة الطريق عبر مستويين في Pawgram.
    [few] تقديرًا لبرمجة الطريق عبر { $count } مستويات في Pawgram.
    [many] تقديرًا لبرمجة الطريق عبر { $count } مستوى في Pawgram.
   *[other] تقديرًا لبرمجة الطريق عبر { $count } مستوى في Pawgram.
}
deed-course = تقديرًا لإتمام مسار «دروب السلاحف» كاملًا. النجوم المكتسبة: { $stars }.
print-answers = طباعة الحلول
library-not-covered = يذكر كل درس معاييره من CSTA 2017 ومن منهج إنجلترا. لا يعلّم Pawgram المتغيرات ولا الأحداث.
plan-before = قبل الدرس
plan-one-tablet = إن لم يكن لديك غير هذا الجهاز فلا حاجة إلى رموز: يتناوب الأطفال عليه، ويفتح زر «اعرض على معلمي» النتائج. لتكون الأدوار قصيرة، اختر مستويين أو ثلاثة.
plan-printing = اطبع بطاقات الأرض، وأوراق عمل لمن ينتظر أو ينتهي مبكرًا. إن لم تكن لديك طابعة فارسم البطاقات على ورق.
plan-before-steps =
    • مرة في العام، أنشئ فصلك واختر «إعداد الأجهزة اللوحية» في صفحته ضمن «الفصل»، فيظهر «امسح رمز الدرس» في الصفحة الرئيسية لكل جهاز.
    • { plan-printing }
    • ابدأ الدرس من هنا متى شئت: يبقى رمزه صالحًا حتى تنهيه أو تبدأ غيره.
-plan-cards-and-paw =
    • البطاقة الوردية تدير الحيوان يسارًا والزرقاء يمينًا، مثل العلامتين اللتين عليه. يمكن عبور البرك.
    • تظهر كفّ ذهبية بجانب لوحة من يتعثر.
plan-taking-turns =
    • العبوا المستوى الأول معًا حيث يراه الجميع. ثم يتناوب الأطفال على الجهاز اللوحي، بضع دقائق لكل طفل، بينما يستخدم الآخرون بطاقات الأرض أو أوراق العمل.
    { -plan-cards-and-paw }
plan-at-tablets =
    • العبوا المستوى الأول معًا. ثم يشرح أحد الشريكين ويضع الآخر البطاقات، ويتبادلان عند كل مستوى.
    { -plan-cards-and-paw }
    • في النهاية يضغطون على «اعرض على معلمي»، وتختار أنت «جمع النتائج».
answers-of = حلول { $title }
show-code-to = عرض رمز الدرس على «{ $class }»
start-again-with = إعادة بدء الدرس مع «{ $class }»
start-with-fewer = بدء درس أقصر مع «{ $class }»
