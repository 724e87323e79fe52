### Packs, class results and backups, behind the gate.

cancel-work = إلغاء
work-failed = حدث خطأ داخل Pawgram. يُرجى المحاولة مرة أخرى.
errand-failed = تعذّرت قراءة الملف أو الصورة أو كتابتهما، أو ليس في هذا الجهاز تطبيق لذلك.
file-saved = حُفظ الملف.
list-part = من { $first } إلى { $last } من أصل { $total }
list-earlier = السابق
list-later = التالي
remove-it = إزالة
keep-it = إبقاء

## The packs on this device

packs = حزم المستويات
packs-here = على هذا الجهاز
packs-none = لم تُضَف أي حزمة بعد. تصبح كل حزمة عالمًا مستقلًا في آخر الخريطة، ولا شيء فيه مقفل.
make-own-pack = إنشاء حزمة
edit-own-pack = تعديل هذه الحزمة
listing-levels = { PLURAL($levels) ->
    [zero] لا مستويات
    [one] مستوى واحد
    [two] مستويان
    [few] { $levels } مستويات
    [many] { $levels } مستوى
   *[other] { $levels } مستوى
}
pack-downloaded = { listing-levels }، حزمة منزّلة
pack-from-school = { listing-levels }، حزمة من المدرسة
pack-imported = { listing-levels }، حزمة مستوردة
pack-made = { listing-levels }، حزمة أُنشئت هنا
pack-changed = تغيّرت في الفهرس
pack-author = إعداد { $author }
remove-pack = إزالة هذه الحزمة
remove-pack-question = هل تريد إزالة «{ $title }»؟ تبقى نجوم الأطفال وبرامجهم محفوظة، فقد تضيفها من جديد.
remove-made-pack-question = هل تريد إزالة «{ $title }»؟ أُنشئت هنا، فستُفقد نهائيًا ما لم تكن قد شاركتها أو حفظت نسخة احتياطية. تبقى نجوم الأطفال وبرامجهم محفوظة.
pack-removed = أُزيلت الحزمة.
near-quota = تشغل الحزم المستوردة والمنشأة هنا أكثر من 20 ميغابايت. عند 25 ميغابايت قد يستثني النسخ الاحتياطي للجهاز تطبيق Pawgram. أزل بعضها، أو احفظ نسخة احتياطية في ملف.
managed-trouble = حزمة المدرسة على العنوان { $address }
managed-faults = { PLURAL($count) ->
    [zero] لم يُستبعد أي مستوى. { $first }
    [one] استُبعد مستوى فيه خطأ. { $first }
    [two] استُبعد مستويان فيهما أخطاء. أولهما: { $first }
    [few] استُبعدت { $count } مستويات فيها أخطاء. أولها: { $first }
    [many] استُبعد { $count } مستوى فيها أخطاء. أولها: { $first }
   *[other] استُبعد { $count } مستوى فيها أخطاء. أولها: { $first }
}
not-a-pack = هذه ليست حزمة مستويات.

## Adding a pack

add-pack = إضافة حزمة
address-or-link = عنوان ويب أو رابط ملصق
fetch = جلب
import-file = استيراد ملف
scan-camera = مسح رمز QR بالكاميرا
scan-photo = مسح رمز QR من صورة
example-packs = أمثلة
example-letters = { -rtl }Letter trails: خطوات بالترتيب، لأعمار 4 إلى 6
example-patterns = { -rtl }Pattern parade: الأنماط والضفدع، لأعمار 7 إلى 8
example-together = { -rtl }Better together: تبادل الأدوار، لطفلين إلى أربعة أطفال
opening = جارٍ الفتح
reading = تجري القراءة…
downloading = جارٍ التنزيل من { $site }…
checking-levels = جارٍ فحص المستويات: { $done } من { $levels }
numbered-level = { -rtl }{ $number }. { $title }
level-and-par = { $level } (أقل عدد: { $par })
levels-ready = { PLURAL($count) ->
    [zero] لا مستويات جاهزة للعب
    [one] مستوى واحد جاهز للعب
    [two] مستويان جاهزان للعب
    [few] { $count } مستويات جاهزة للعب
    [many] { $count } مستوى جاهزًا للعب
   *[other] { $count } مستوى جاهز للعب
}
levels-left-out = { PLURAL($count) ->
    [zero] لم يُستبعد أي مستوى
    [one] استُبعد مستوى واحد فيه خطأ
    [two] استُبعد مستويان فيهما أخطاء
    [few] استُبعدت { $count } مستويات فيها أخطاء
    [many] استُبعد { $count } مستوى فيها أخطاء
   *[other] استُبعد { $count } مستوى فيها أخطاء
}
no-sound-levels = لا يمكن لعب أي مستوى في هذه الحزمة.
pack-is-here = هذه الحزمة موجودة على هذا الجهاز.
pack-is-new-version = هذه نسخة أخرى من «{ $title }» الموجودة على هذا الجهاز. يحتفظ التحديث بكل فوز ما زال برنامجه يصل.
pack-id-clashes = على هذا الجهاز حزمة أخرى لها المعرّف نفسه، وهي «{ $title }». هل تريد إبقاء الاثنتين، أم وضع هذه مكانها؟
update-loses-wins = برامج الأطفال لا تصل في النسخة الجديدة من هذه المستويات، لذا لن تظهر نجومهم فيها: { $levels }. تبقى النتائج محفوظة، وتعود مع اللوحات القديمة.
update-drops-levels = هذه المستويات غير موجودة في النسخة الجديدة وستختفي: { $levels }.
and-more = { -rtl }{ $list }، وغيرها ({ $others })
take-pack = إضافة هذه الحزمة
update-pack = تحديث
replace-pack = استبدال
keep-both = إبقاء الاثنتين
pack-added = أصبحت «{ $title }» على الخريطة، وتعمل بلا شبكة.

## The catalogue

catalogue = الفهرس
catalogue-address = عنوان الفهرس على الويب
catalogue-about = الفهرس قائمة حزم على موقع المدرسة. يتذكر Pawgram عنوانه، ويبيّن الحزم التي تغيّرت.
catalogue-empty = لا حزم في هذا الفهرس.
browse = تصفّح
listing-here = على هذا الجهاز

## Sharing

way-send = إرسال في ملف
way-save = حفظ في ملف
way-link = إرسال في رابط
way-code = عرض في رمز QR
way-address-link = إرسال عنوانها في رابط
way-address-code = عرض عنوانها في رمز QR
pack-too-big-for-code = هذه الحزمة أكبر من أن يتسع لها رمز QR. شاركها في ملف، أو انشرها على الويب وشارك عنوانها.
code-of = رمز QR: { $title }
code-holds-pack = الحزمة كلها في هذا الرمز، فلا حاجة إلى شبكة. على الجهاز الآخر اختر «حزم المستويات»، ثم «إضافة حزمة»، ثم امسح الرمز.
code-holds-address = يحمل هذا الرمز عنوان الحزمة على الويب. على الجهاز الآخر اختر «حزم المستويات»، ثم «إضافة حزمة»، ثم امسح الرمز.

## Results

results-here = النتائج على هذا الجهاز
results-none = لم يجرّب أحد أي مستوى على هذا الجهاز بعد.
device-label = اسم هذا الجهاز، مثل: الجهاز اللوحي 4
players-stuck = { PLURAL($count) ->
    [zero] لا أحد متعثر
    [one] لاعب واحد متعثر
    [two] لاعبان متعثران
    [few] { $count } لاعبين متعثرين
    [many] { $count } لاعبًا متعثرًا
   *[other] { $count } لاعب متعثر
}
player-on-device = { -rtl }{ $name } ({ $device })
device-with-code = { -rtl }{ $label } ({ $code })
grid-key = لكل مستوى علامة، والنجمة الذهبية تعني «وصل». و«متعثر» تعني الاصطدام أو الدوران دورة كاملة أو الإخفاق ثلاث مرات، أو سلوك طريق أطول من اللازم بكثير، أو بلوغ التلميح الأخير، دون وصول. اضغط على لاعب لترى بطاقاته.
grid-key-other-version = علامة التحذير تعني أن المستوى لُعب بنسخة غير التي على هذا الجهاز. لا يمكن إعادة تشغيل برنامجه هنا.
row-not-begun = لم يبدأ
row-arrived = وصل في { $arrived } من { $levels }
row-stuck = متعثر في { PLURAL($more) ->
    [zero] «{ $level }»
    [one] «{ $level }» ومستوى آخر
    [two] «{ $level }» ومستويين آخرين
    [few] «{ $level }» و{ $more } مستويات أخرى
    [many] «{ $level }» و{ $more } مستوى آخر
   *[other] «{ $level }» و{ $more } مستوى آخر
}. { row-arrived }
level-mark = { -rtl }{ $number }: { $mark }
mark-arrived = وصل
mark-stuck = متعثر
mark-trying = ما زال يحاول
mark-untried = لم يجرّب
on-other-version = { -rtl }{ $outcome }، في نسخة أخرى من المستوى
arrived-with = وصل { PLURAL($cards) ->
    [zero] بلا بطاقات
    [one] ببطاقة واحدة
    [two] ببطاقتين
    [few] بـ{ $cards } بطاقات
    [many] بـ{ $cards } بطاقة
   *[other] بـ{ $cards } بطاقة
}
arrived-against-par = { arrived-with } (أقل عدد: { $par })
attempt-facts = { -rtl }{ $outcome }، { PLURAL($tries) ->
    [zero] لا محاولات
    [one] محاولة واحدة
    [two] محاولتان
    [few] { $tries } محاولات
    [many] { $tries } محاولة
   *[other] { $tries } محاولة
}، { PLURAL($hints) ->
    [zero] لا تلميحات
    [one] تلميح واحد
    [two] تلميحان
    [few] { $hints } تلميحات
    [many] { $hints } تلميحًا
   *[other] { $hints } تلميح
}
more-cards = { PLURAL($count) ->
    [zero] ولا بطاقات أخرى.
    [one] وبطاقة أخرى.
    [two] وبطاقتان أخريان.
    [few] و{ $count } بطاقات أخرى.
    [many] و{ $count } بطاقة أخرى.
   *[other] و{ $count } بطاقة أخرى.
}
replay = إعادة تشغيل برنامج «{ $level }»
replay-needs-pack = أضف هذه الحزمة إلى هذا الجهاز لإعادة تشغيل البرامج.
export-csv = حفظ في جدول بيانات (CSV)
results-file-name = نتائج Pawgram { $name }
hand-over = تسليم
hand-over-all = تسليم كل النتائج
hand-over-pack = تسليم نتائج هذه الحزمة
hand-over-about = تتضمن النتائج أسماء الأطفال. على جهاز المعلم اختر «الفصل»، ثم امسح الرمز أو استورد الملف.
to-own-class = إضافة إلى الفصل على هذا الجهاز

## The class

class = الفصل
all-classes = اعرض كل فصولك، أو أنشئ فصلًا آخر.
class-none = لم تُستلم أي نتائج بعد. على جهاز كل طفل اختر «النتائج على هذا الجهاز»، ثم «تسليم».
class-by-pack = حسب الحزمة
class-devices = { PLURAL($count) ->
    [zero] لا أجهزة
    [one] من جهاز واحد
    [two] من جهازين
    [few] من { $count } أجهزة
    [many] من { $count } جهازًا
   *[other] من { $count } جهاز
}
results-taken = استُلمت نتائج { $device }.
results-known = نتائج { $device } هذه موجودة هنا، أو يوجد ما هو أحدث منها.
forget-device = إزالة نتائج { $device }
forget-device-question = هل تريد إزالة نتائج { $device } من الفصل؟ ستبقى على ذلك الجهاز.
forget-class = إزالة كل النتائج
forget-class-question = هل تريد إزالة كل النتائج من الفصل؟ ستبقى على أجهزة الأطفال.

## Backups

backup = النسخ الاحتياطي
save-backup = حفظ نسخة احتياطية
save-backup-about = ملف واحد فيه كل اللاعبين والنجوم والألعاب والحزم والنتائج. يتضمن أسماء الأطفال، وهو غير مشفّر.
backup-file-name = نسخة Pawgram الاحتياطية { $label }
backing-up = جارٍ إنشاء النسخة الاحتياطية…
backup-incomplete = بعض ملفات الحفظ تتعذّر قراءتها، أو هي من إصدار أحدث من Pawgram. تتضمن النسخة الاحتياطية كل ما عداها.
backup-too-big = البيانات أكبر من أن تتسع لها نسخة احتياطية واحدة، فحدها { $limit } ميبيبايت. أزل بعض الحزم وحاول مرة أخرى.
restore = استعادة من نسخة احتياطية
restore-about = تضيف الاستعادة إلى ما هو موجود، وتُبقي النتيجة الأفضل. لا يُحذف شيء.
restoring = تجري الاستعادة…
restore-busy = وصل رابط أو ملف أثناء الاستعادة. افتحه مرة أخرى.
restore-too-many = الحد الأقصى لعدد اللاعبين الظاهرين على الجهاز { $limit }. أُضيف الباقون ({ $others }) كمحذوفين مع كل نجومهم، ويمكن استعادتهم من صفحة اللاعبين.
restored = استُعيدت النسخة الاحتياطية. اللاعبون الجدد: { $players }، والحزم الجديدة: { $packs }، وملفات الحفظ الأخرى: { $others }.
restored-nothing-new = ليس في هذه النسخة الاحتياطية شيء غير موجود هنا.
restore-clashes = { PLURAL($count) ->
    [zero] لم تُستبعد أي حزمة. { $ids }
    [one] استُبعدت حزمة، لأن حزمة أخرى هنا تحمل معرّفها: { $ids }.
    [two] استُبعدت حزمتان، لأن حزمًا أخرى هنا تحمل معرّفيهما، مثل: { $ids }.
    [few] استُبعدت { $count } حزم، لأن حزمًا أخرى هنا تحمل معرّفاتها، مثل: { $ids }.
    [many] استُبعدت { $count } حزمة، لأن حزمًا أخرى هنا تحمل معرّفاتها، مثل: { $ids }.
   *[other] استُبعدت { $count } حزمة، لأن حزمًا أخرى هنا تحمل معرّفاتها، مثل: { $ids }.
}
restore-skipped = استُبعد من ملفات الحفظ { $count }، لأن ما يقابل ذلك هنا تتعذّر قراءته أو هو من إصدار أحدث من Pawgram.
restore-not-a-backup = هذا الملف ليس نسخة احتياطية من Pawgram. لم يتغير شيء.
restore-damaged = هذه النسخة الاحتياطية تالفة أو ناقصة. لم يتغير شيء. جرّب نسخة أخرى.
restore-newer = هذه النسخة الاحتياطية من إصدار أحدث من Pawgram. لم يتغير شيء. يُرجى تحديث التطبيق.
restore-too-big = هذه النسخة الاحتياطية كبيرة جدًا. الحد الأقصى { $limit } ميبيبايت. لم يتغير شيء.
word-undo = استعادة
word-delete = حذف
word-share = مشاركة
word-up = أعلى
word-down = أسفل
word-replay = شاهد المحاولة
camera-refused = ليس مسموحًا لتطبيق Pawgram باستخدام الكاميرا. يمكن لأحد الكبار السماح بذلك من إعدادات الجهاز.
send-mishaps = مشاركة تقرير بما حدث من أعطال
mishaps-about = آخر الأعطال داخل Pawgram في ملف نصي. لا يُرسل إلا إلى حيث ترسله أنت.
privacy-policy = سياسة الخصوصية على العنوان { $address }
stuck-after-bumps = متعثر: اصطدم أو دار في مكانه أو ضلّ الطريق
outcome-and-hints = { -rtl }{ $outcome }. التلميحات: { $hints }
