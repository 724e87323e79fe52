### Brackets, flowers and several boards.

## Faults in a pack. Each carries on from a level's name and a colon.

needs-format = يستخدم ما لا يوجد إلا في صيغة أحدث، مثل الأقواس أو الأزهار أو تعدد اللوحات. أضف { -ltr }"format": { $format }{ -end } إلى الحزمة.
key-needs-format = جرى تجاهل المفتاح "{ $key }"، لأن الحزمة لا تذكر { -ltr }"format": { $format }{ -end }.
needs-whole-program = الأقواس و"task" و"boards" و"solution" للنمطين "program" و"function" فقط.
needs-one-turtle = الأقواس و"task" و"boards" و"solution" لسلحفاة واحدة فقط.
boards-count = عدد اللوحات في "boards" هو { $count }، والمطلوب لوحتان أو ثلاث. للوحة واحدة، استخدم "rows".
boards-beside-rows = المفتاح "boards" يحلّ محل "rows" و"players". احذفهما.
place-board = اللوحة { $number }
solution-fails = البرنامج في "solution" لا ينتهي فوق الجوهرة.
solution-fails-on = البرنامج في "solution" لا ينتهي فوق الجوهرة في اللوحة { $board }.
unsolvable-on-all-boards = لا حلّ له. لا يوجد برنامج واحد يصل إلى الجوهرة في كل اللوحات بالبطاقات المتاحة.
program-refused = لا يمكن تشغيل "{ $key }". { $why }
program-unknown-letter = الرمز "{ $letter }" ليس بطاقة.
program-card-not-on-offer = يستخدم البطاقة { $letter }، وهي غير متاحة. أضفها إلى "cards".
program-too-long = عدد بطاقاته يتجاوز الحد الأقصى، وهو { $limit }.
program-frog-in-function = تحتوي الدالة على ضفدع.
program-empty-function = فيه ضفدع، لكن لا توجد دالة بعد نقطتين رأسيتين.
program-empty = لا بطاقات فيه.
bracket-unbalanced = هناك قوس ينقصه أحد طرفيه.
bracket-empty = هناك قوس فارغ.
bracket-too-deep = عمق تداخل الأقواس يزيد على { $depth }.
bracket-bad-count = يُكتب التكرار بعدد واحد من 2 إلى 9، مثل { -ltr }3(F){ -end }.
bracket-not-opened = يجب أن يأتي بعد "{ $letter }" قوس فتح، مثل { -ltr }3(F){ -end } أو { -ltr }U(F){ -end }.
bracket-until-inside = لا يوضع القوس U إلا في الصف الرئيسي، خارج الأقواس الأخرى.

## Worksheets

sheet-card-repeat = كرّر
sheet-card-until = حتى الجوهرة
sheet-card-if-blocked = إذا كان الطريق مسدودًا
sheet-card-if-daisy = إذا كنت فوق أقحوانة
sheet-card-if-poppy = إذا كنت فوق شقائق النعمان
sheet-card-end = نهاية القوس
sheet-task-brackets = القوس يلعب البطاقات حتى نهايته، ويُحسب بطاقة واحدة. الاصطدام يوقف البرنامج.
sheet-task-boards = يجب أن يصل البرنامج نفسه إلى الجوهرة في كل لوحة.

## Cards and rows

card-repeat = كرّر
card-repeat-count = { PLURAL($count) ->
    [zero] كرّر { $count } مرة
    [one] كرّر مرة واحدة
    [two] كرّر مرتين
    [few] كرّر { $count } مرات
    [many] كرّر { $count } مرة
   *[other] كرّر { $count } مرة
}
card-until = حتى الجوهرة
card-if-blocked = إذا كان الطريق مسدودًا
card-if-daisy = إذا كنت فوق أقحوانة
card-if-poppy = إذا كنت فوق شقائق النعمان
card-end = نهاية القوس
end-of-bracket = نهاية: { $bracket }
inside-bracket = { -rtl }{ $card }، داخل: { $bracket }
count-up = زِد مرة
count-down = أنقص مرة
end-earlier = أخرج البطاقة الأخيرة
end-later = أدخل البطاقة التالية
lay-inside = ضع البطاقات التالية داخل القوس
thing-daisy = أقحوانة
thing-poppy = شقائق النعمان
board-number = اللوحة { $number }
board-won = اللوحة { $number }، فزت فيها
board-lost = اللوحة { $number }، لم تفز فيها

## The coach's line. It must fit in about 70 letters, and make sense when it is only heard.

refused-too-deep = لا تضع أكثر من ثلاثة أقواس بعضها داخل بعض.
refused-until-inside = هذا القوس لا يوضع داخل قوس آخر، ولا في صف الضفدع.
refused-empty-bracket = هناك قوس فارغ. ضع فيه بطاقة.
refused-end-astray = نهاية القوس تتحرك في صفها فقط، وتتخطى بطاقات كاملة.
refused-swap-bracket = بدّل قوسًا بقوس، وبطاقة ببطاقة.
failed-bump = اصطدام! هنا يتوقف البرنامج عند الاصطدام. اضغط على الحشرة.
failed-dizzy = ندور وندور حتى دُخنا! اضغط على الحشرة، ثم أصلح بطاقاتك.
failed-on-board = يجب أن تنجح في كل لوحة. اضغط على الحشرة، ثم أصلح بطاقاتك.
hint-count = اضغط على الرقم حتى يصبح { $count }.
hint-move-end = اسحب نهاية القوس إلى المكان { $place }.
hint-passes = انظر، الشيء نفسه مرة بعد مرة. هذه مهمة «كرّر».
praise-bracket = لقد جعلت القوس يقوم بالعمل!
praise-boards = برنامج واحد فاز في كل اللوحات!
praise-crown = تاج! لا يوجد برنامج أقصر من برنامجك.
crown = تاج لأقصر برنامج على الإطلاق
stone-crowned = مع تاج: { $stone }

## Each step of a run, for screen readers

said-pass = الدورة { $pass }.
said-yes = { -rtl }{ $test }: نعم.
said-no = { -rtl }{ $test }: لا.
said-dizzy = ندور وندور. داخت السلحفاة!
said-board = الآن اللوحة { $number }.

## The worlds' friends and gifts. A friend's name is used like a person's, with no article.

friend-pony = المُهر
friend-kitten = القط الصغير
friend-bat = الخفاش
friend-bee = النحّول
gift-fair = قبعة حفلة
gift-tower = قبعة عالية
gift-cave = قبعة ساحر
gift-garden = قبعة بستاني

## Endless trails, the editor and the guide

idea-nested = تكرار داخل تكرار
idea-flowers = الأزهار
editor-brackets = الأقواس المتاحة
editor-boards = اللوحات: { $count }
editor-next-board = اللوحة { $number } من { $count }. أظهر التالية.
editor-needs-test = لا برنامج يفوز في كل اللوحات بعد. فعّل «حتى» و«إذا».
editor-use-solution = اجعل برنامجي هو الحل
editor-solution = الحل: { $cards }
editor-drop-solution = احذف الحل
editor-solution-fails = لم يعد حلّك ينجح، لذلك استُبعد.
guide-brackets-title = الحلقات والشروط
guide-brackets = القوس بطاقة لها طرفان تضم بطاقات أخرى. قوس «كرّر» يلعبها من مرتين إلى تسع مرات؛ اضغط على رقمه لتغييره. قوس «حتى الجوهرة» يلعبها مرة بعد مرة، ويتوقف فوق الجوهرة. قوس الشرط «إذا» يلعبها مرة واحدة، لكن فقط إذا كان الطريق مسدودًا أو كانت السلحفاة فوق زهرته. اسحب نهاية القوس لإدخال البطاقات أو إخراجها. عندما تكون الأقواس متاحة، يوقف الاصطدام البرنامج. وإذا كان للمستوى عدة لوحات، فيجب أن يفوز برنامج واحد فيها كلها.
hint-marked-card = الخطأ عند البطاقة التي عليها علامة.
