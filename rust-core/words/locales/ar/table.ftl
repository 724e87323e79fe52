### Playing round a table. Children hear or see these; pictures always go with them.

## Round the table. A name may be a child's own, of any gender, or an animal's.

tap-your-picture = اضغط على صورتك لتبدأ.
turn-of = حان دور { $name }.
owners-thing = { -rtl }{ $name }: { $thing }
name-with-others = { -rtl }{ $name }، مع { $others }
bug-of = حشرة! ألغِ حركة { $name }
is-sitting-out = { $name } في استراحة
is-waiting-to-join = يبدأ دور { $name } عندما تخلو مربعات البداية
has-joined = { $name } معنا في اللعبة!
has-arrived = { $name } عند الجوهرة!
well-done-all = عمل رائع يا { $names }!
change-players = غيّر اللاعبين
all-the-rules = كل القواعد
replay-routes = شاهد الطرق
to-results = النتائج
tap-for-results = اضغط على السهم الأخضر لترى النتائج.

## Moving the piece by hand

move-the-piece = الآن حرّك الحيوان بنفسك: «{ $card }».
wrong-move = حشرة! البطاقة تقول: «{ $card }».
the-piece = { $animal }، في انتظار التحريك
push-piece = حرّك الحيوان إلى { $way }
spin-left = أدر الحيوان إلى يساره
spin-right = أدر الحيوان إلى يمينه
zap = أطلق الليزر

## Each idea of Cheese Chase, when it first comes up

teach-pad = البوابات أبواب سحرية للجميع. اضغط على مربع، ثم على علامة الصح.
teach-forward = البطاقة الخضراء تقدّمك خطوة إلى حيث تنظر.
teach-back = البطاقة البرتقالية ترجعك خطوة إلى الخلف دون أن تدور.
cards-lead-to-cheese = بطاقاتك توصل فأرتك إلى الجبن.
teach-turn = البطاقتان الوردية والزرقاء تديرانك في مكانك فقط، دون أن تتقدّم.
teach-wall = ظهر جدار! لا تمرّ منه أي فأرة. اضغط بين مربعين، ثم على علامة الصح.
teach-move-wall = كل الجدران على اللوحة. انقل واحدًا أو اتركها كما هي.
teach-warp = بوابة! اضغط على بوابة أخرى لتخرج منها، أو على البوابة نفسها لتبقى مكانك.
teach-jump = جدار! دُر حوله، أو استخدم بطاقة القفز الإضافية. تُستخدم مرة واحدة في اللعبة.
teach-hop = فأرة! اعبر فوقها بخطوة أخرى. لا يمكنك التوقف فوقها.
teach-refusal = { $why } اضغط على الحشرة لتزيل بطاقة.
back-is-backwards = هذه البطاقة تعيدك إلى الخلف. الخضراء تقدّمك إلى حيث تنظر.
teach-tie = نفوز معًا أو نتسابق: أول فأرة تصل إلى بيتها تفوز.
teach-race = بدأ السباق! قف على بيتك، داخل الدائرة الصفراء، لتفوز.
task-race = ارمِ النرد وأسرع إلى بيتك.
cards-to-go = { PLURAL($count) ->
    [zero] لا تضع بطاقات أخرى.
    [one] ضع بطاقة واحدة أخرى.
    [two] ضع بطاقتين أخريين.
    [few] ضع { $count } بطاقات أخرى.
    [many] ضع { $count } بطاقة أخرى.
   *[other] ضع { $count } بطاقة أخرى.
}
no-wall-fits = لا مكان لأي جدار. اضغط على الزر لتتابع.
put-it-here = ضع هنا
touch-the-board = اضغط على اللوحة أولًا
lift-this-wall = ارفع هذا الجدار
now-the-tick = اضغط على علامة الصح، أو اختر مكانًا آخر.
choose-a-side = الآن اختر جانبًا من هذا المربع.

## Counting cards

count-cards = عُدّ بطاقاتك
count-your-cards = يا { $name }، هيا نعدّ بطاقاتك: ضغطة على كل بطاقة.
counted-all = بطاقات { $name }: { $cards }.
card-to-count = { $card }، لم تُعدّ بعد
has-most-cards = أكبر عدد من البطاقات: { $names }!

## All the rules, each under a picture

rules-turtles-goal = قُد سلحفاتك إلى الجوهرة التي بلونها. كل من يصل يفوز. يبدأ الأصغر سنًا.
rules-turtles-forward = البطاقة الخضراء تقدّم سلحفاتك خطوة في الاتجاه الذي تنظر إليه.
rules-turtles-turn = بطاقة الدوران تدير سلحفاتك في مكانها، إلى يسارها هي أو يمينها، دون أن تتقدّم.
rules-turtles-bug = لم تقصد ذلك؟ اضغط على الحشرة قبل أن يتحرك اللاعب التالي، فتُلغى حركتك.
rules-turtles-bump = الحافة والحجر والجليد والسلاحف الأخرى تسدّ الطريق. تصطدم بها سلحفاتك وتبقى مكانها.
rules-turtles-laser = الليزر يذيب أول جليد أمامك. يمكنك المشي في بركة الماء.
rules-turtles-crate = تقدّم نحو الصندوق لتدفعه، إذا كان المربع الذي خلفه خاليًا.
rules-turtles-three = في اللعب بثلاث بطاقات، ضعها كلها ثم شغّلها.
rules-turtles-program = في البرنامج الكامل، ضع كل البطاقات أولًا. إن لم تقف فوق الجوهرة، فاضغط على الحشرة وأصلح بطاقاتك لدورك التالي.
rules-turtles-frog = كل بطاقة ضفدع تلعب كل البطاقات التي في صف الضفدع.
rules-mice-goal = قف على قطعة الجبن لتأخذها. إن كان عمرك أقل من 7 سنوات، فيكفي أن تمرّ فوقها. يفوز من يجمع الأكثر في النهاية. يبدأ الأصغر سنًا.
rules-mice-pads = قبل أول رمية، ضعوا البوابات بالدور على مربعات خالية.
rules-mice-roll = ارمِ النرد، وضع بطاقات بالعدد الذي يظهر تمامًا، ثم شغّلها. بطاقة الدوران تُحسب أيضًا، ولا تقدّمك خطوة.
rules-mice-refusal = البطاقات التي تمرّ بك عبر جدار أو تخرجك من اللوحة لن تعمل. بدّلها وحاول مجددًا.
rules-mice-wall = إذا أظهر النرد جدارًا، فضع جدارًا بين أي مربعين. وإذا كانت كل الجدران على اللوحة، فيمكنك نقل واحد.
rules-mice-jump = يمكنك القفز فوق جدار مرة واحدة في اللعبة. بطاقة القفز إضافية: لا تُحسب من عدد النرد.
rules-mice-hop = يمكنك العبور فوق فأرة أخرى: خطوة للصعود وخطوة للنزول. لا يجوز التوقف أو الدوران فوقها.
rules-mice-warp = إذا دخلت بوابة، فيمكنك الخروج من أي بوابة أخرى خالية، وأنت تنظر في الاتجاه نفسه.
rules-mice-nibble = مَن هو دون 7 سنوات يقضم: يأخذ أيضًا الجبن الذي يمرّ فوقه.
rules-mice-tie = عند التعادل، نفوز معًا أو نتسابق: أول فأرة تقف على بيتها تفوز.

## Quick starts, seats and next steps

quick-start = ابدأ بضغطة واحدة
same-again = اللعبة نفسها مجددًا
short-game = لعبة قصيرة
whole-game = لعبة كاملة
board-by-game = صغيرة للعبة القصيرة، وكبيرة للعبة الكاملة
against-the-mouse = أنا والفأرة اللطيفة
playing-alone = اللعب الفردي
playing-together = نلعب معًا
alone-or-together = هل تلعب وحدك أم مع غيرك؟
with-minutes = { $game }، نحو { PLURAL($minutes) ->
    [zero] { $minutes } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}
game-and-minutes = { -rtl }{ $game }، { $minutes } د
tap-to-sit-out = اضغط على لاعب لينضم أو يستريح أو يعود. تستمر اللعبة من حيث هي.
table-is-full = كل المقاعد مشغولة. اضغط على لاعب لتُخلي مقعده.
board-has-few-seats = { PLURAL($count) ->
    [zero] لا مقاعد في هذه اللوحة، فلا يمكن اللعب عليها.
    [one] في هذه اللوحة مقعد واحد، فلا تتسع للجميع.
    [two] في هذه اللوحة مقعدان، فلا تتسع للجميع.
    [few] في هذه اللوحة { $count } مقاعد، فلا تتسع للجميع.
    [many] في هذه اللوحة { $count } مقعدًا، فلا تتسع للجميع.
   *[other] في هذه اللوحة { $count } مقعد، فلا تتسع للجميع.
}
no-seat-in-game = لم يبقَ مقعد من أجل { $name }. ابدأ لعبة جديدة لتلعبوا معًا.
side-bottom = الأسفل
side-left = اليسار
side-top = الأعلى
side-right = اليمين
who-moves = من يحرّك الحيوانات؟
app-moves = التطبيق
move-yourself = نحرّكها بأنفسنا
how-to-move-yourself = بعد وضع البطاقات يحرّك اللاعبون الحيوان بالإصبع، بطاقةً بعد بطاقة.
lay-out-our-own = نصنع لوحتنا
usual-rules = القواعد المعتادة، من 7 سنوات
takes-cheese-stopped-on = لا تأخذ الفأرة إلا قطعة الجبن التي تقف عليها.
takes-cheese-passed = تأخذ الفأرة كل قطعة جبن تمرّ فوقها. لا تظهر بطاقة القفز إلا أمام جدار.
obstacle-ice-alone = الجليد
obstacle-laser = الليزر الذي يذيب الجليد
next-step = هل تريد المزيد؟ جرّب:
step-ice = الجليد يسدّ الطريق. دُر حوله.
step-stone = الليزر لا يذيب الحجر.
step-crates = يمكنك دفع الصناديق.
place-and-name = { -rtl }{ $place }. { $name }

## The family shelf

family-shelf = رفّنا
shelf-is-empty = أكملوا لعبة معًا لتظهر على الرف.
games-played = { PLURAL($count) ->
    [zero] لم نلعب بعد
    [one] لعبنا مرة واحدة
    [two] لعبنا مرتين
    [few] لعبنا { $count } مرات
    [many] لعبنا { $count } مرة
   *[other] لعبنا { $count } مرة
}
played-and-won = { $game }: مرات اللعب { $played }، مرات الفوز { $won }
trophy = كأس
spare-cards = لتبقى هناك، أكمل الصف ببطاقات وردية أو زرقاء.
cheese-is-enough = جبن! يمكن للصغار التشغيل الآن. البطاقات الباهتة تدير فأرتك فقط.
cheese-and-more = جبن! يمكن للصغار التشغيل الآن، أو وضع بطاقات أخرى لجمع جبن أكثر.
name-comma = { -rtl }{ $before }، { $name }
bracket-holding = { -rtl }{ $bracket } ({ $cards })
jump-is-free = القفزة بطاقة إضافية.
cheese-for = قطعة جبن من نصيب { $name }!
one-cheese-left = بقيت قطعة واحدة وتنتهي اللعبة.
is-on-the-way = هيا يا { $name }!
how-she-plays = طريقة لعب { $name }
where-she-sits = مكان جلوس { $name }
help-for = مساعدة { $name }
add-obstacles = أي عوائق تريدون؟
named-guest = { $name } (ضيف)
not-there-this-turn = لم تصل بعد! اضغط على الحشرة لتعود. أصلح بطاقاتك في دورك القادم.
too-far-this-turn = تجاوزت الجوهرة! اضغط على الحشرة لتعود. أصلح بطاقاتك في دورك القادم.
mend-from-the-mark = غيّر بطاقاتك عند الوجه الأحمر، ثم شغّلها.
teach-pads = البوابة البنفسجية يمكن أن تنقلك إلى أخرى.
too-late-to-take-back = ستبقى هذه البطاقات في مكانها. يمكنك تصحيح الطريق ببطاقات جديدة.
colour-is-taken = لكل لاعب لونه، لذلك صار لون { $animal } من نصيب { $name }.
then-it-is = أو نتابع مع { $name }.
teach-jump-card = البطاقة البنفسجية إضافية: تقفز فوق جدار مرة في اللعبة.
mode-from-age = { $mode }، من عمر { $age }
frog-row-unused = صف الضفدع يحتاج إلى بطاقة ضفدع. ضع واحدة، أو استخدم الصف العلوي.
tip-frog = كل بطاقة ضفدع تلعب صف الضفدع كله. اضغط على صف لتملأه.
filling-frog-row = البطاقات تذهب الآن إلى صف الضفدع. اضغط على الصف العلوي لتعود.
tip-laser = جليد! بطاقة الليزر الداكنة تذيبه.
tip-ice = جليد! غيّر اتجاهك ودُر حوله.
tip-stone = حجر! لا شيء يمرّ عبره، فدُر حوله.
tip-crate = صندوق! تقدّم نحوه لتدفعه.
tip-stuck-crate = لا مكان خلف هذا الصندوق، فلن يتحرك.
pad-is-taken = على هذه البوابة فأرة. اضغط على بوابة خالية.
filling-top-row = البطاقات تذهب الآن إلى الصف العلوي. اضغط على صف الضفدع لتضيف إليه.
bump-at-table = اصطدام! بإمكان { $name } التراجع بالضغط على الحشرة.
wrong-way-at-table = اتجاه خاطئ؟ بإمكان { $name } التراجع بالضغط على الحشرة.
tie-between = تعادل بين { $names }!
first-home = أول من وصل إلى البيت!
last-cheese = كانت تلك آخر قطعة جبن!
tap-the-crown = اضغط على التاج لترى من فاز.
a-little-one = دون 7 سنوات
guests-keep-nothing = كل لعبة مكتملة تضيف كأسًا إلى الرف. لتجمع كؤوسًا باسمك، اختر «لاعب جديد» قبل اللعبة.
would-stop-short = هذه البطاقات لا تصل إلى الجوهرة بعد. ضع المزيد، أو اضغط على زر التشغيل مرة أخرى لتجرّبها.
would-bump = هذه البطاقات تؤدي إلى اصطدام ينهي دورك. غيّر واحدة، أو اضغط على زر التشغيل مرة أخرى.
board-is-bare = ليس في هذه اللوحة عوائق. تجد ما اخترته في «{ $choice }».
obstacles-need-new-game = تبقى لوحة اللعبة الجارية كما هي. لهذه العوائق اضغط على «{ $button }».
passes-cheese = لن تأخذ الجبن إلا إذا وقفت عليه.
cheese-is-ahead = أمام أنفك قطعة جبن!
ran-past-cheese = { -rtl }{ $name }: لا يؤخذ الجبن إلا بالوقوف عليه.
change-or-run = غيّر بطاقة، أو شغّل البطاقات.
arrived-can-cheer = { -rtl }{ $name } عند الجوهرة! اضغط على التاج للتشجيع.
tip-edge = الحافة تسدّ الطريق! استدر واسلك طريقًا آخر.
tip-edge-after-turn = هذه البطاقات تصطدم بالحافة. هل كل استدارة في الاتجاه الصحيح؟
tip-other-turtle = سلحفاة أخرى تسدّ الطريق! دُر حولها.
tip-other-jewel = هذه ليست جوهرتك! دُر حولها.
tip-flippers = البطاقة الوردية تديرك نحو الزعنفة الوردية، والزرقاء نحو الزرقاء.
task-function = ضع البطاقات حتى الجوهرة. ما يتكرّر يمكن وضعه في صف الضفدع.
frog-card-plays-row = بطاقة الضفدع تلعب هذا الصف كله. ضع واحدة حين يكتمل الصف.
follow-the-hand = اتبع اليد، فهي تريك طريقًا.
teach-binning = { $why } اسحب البطاقة ذات الوجه الأحمر إلى خارج الصف.
may-finish-at-once = قد يفوز البرنامج الكامل في دور واحد، ثم يشجّع صاحبه الآخرين. مع الجليد يلزم تخطيط أكثر.
to-play-longer = مع «{ $mode }» أو أكثر يصل الطفل الأكبر أولًا، ثم يمكنه تشجيع الصغير.
add-ice = ضع جليدًا على اللوحة
