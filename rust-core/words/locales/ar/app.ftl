### The app. Children hear or see the short messages; pictures always go with them.

# Direction marks. -rtl opens a message that has no Arabic letter of its own before its first Latin
# one. -ltr and -end enclose what must not mirror, such as JSON.
-rtl = { "\u200F" }
-ltr = { "\u2066" }
-end = { "\u2069" }

app-name = Pawgram
turtle-trails = دروب السلاحف
turtles-together = السلاحف معًا
cheese-chase = سباق الجبن
endless = دروب بلا نهاية
build-a-board = اصنع لوحة
home = الرئيسية
back = رجوع
menu = القائمة
done = تم
carry-on = تابع
onward = التالي
to-map = إلى الخريطة
new-game = لعبة جديدة
play-again = العب مجددًا
start-again = من البداية
saving-failed = تعذّر الحفظ. قد يكون الجهاز ممتلئًا. يواصل Pawgram المحاولة.
news = { $text }
count = { $cards }
and-then = { -rtl }{ $first } { $second }
and-below = { -rtl }{ $first }
    { -rtl }{ $second }
title-and-task = { -rtl }{ $title }. { $task }
hello = مرحبًا! اضغط على صورة لتلعب.
hello-to = مرحبًا يا { $name }! ماذا نلعب؟
window-too-small = كبّر النافذة لتلعب.

## The animals, by their emblems

turtle-leaf = سلحفاة الورقة
turtle-heart = سلحفاة القلب
turtle-moon = سلحفاة القمر
turtle-star = سلحفاة النجمة
mouse-leaf = فأرة الورقة
mouse-heart = فأرة القلب
mouse-moon = فأرة القمر
mouse-star = فأرة النجمة
with-glasses = { $animal } ذات النظارة
with-neckerchief = { $animal } ذات الوشاح
with-bow-tie = { $animal } ذات ربطة العنق
with-mask = { $animal } ذات القناع

## The map

level-number = المستوى { $number }
stone = المستوى { $number }، { $title }، { PLURAL($stars) ->
    [zero] لا نجوم بعد
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $stars } نجوم
    [many] { $stars } نجمة
   *[other] { $stars } نجمة
}
stone-bonus = المستوى الإضافي { $number }، { $title }، { PLURAL($stars) ->
    [zero] لا نجوم بعد
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $stars } نجوم
    [many] { $stars } نجمة
   *[other] { $stars } نجمة
}
stone-locked = المستوى { $number }، مقفل
world-and-stars = { -rtl }{ $world }، { PLURAL($stars) ->
    [zero] لا نجوم
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $stars } نجوم
    [many] { $stars } نجمة
   *[other] { $stars } نجمة
}
earlier-levels = المستويات السابقة
later-levels = المستويات التالية
stone-own-work = بلا تلميح: { $stone }
level-is-locked = هذا المستوى ما زال مقفلًا. اتبع الدرب لتفتحه.
pick-a-stone = اضغط على حجر لتلعب.
all-worlds = كل العوالم
pick-a-world = إلى أين نذهب؟
earlier-worlds = العوالم السابقة
later-worlds = عوالم أخرى
world-locked = { $world }، عالم مقفل
world-new = { $world }، عالم جديد
world-is-shut = اتبع الدرب إلى هنا، أو اضغط على الصاروخ وانجح في التحدي.
challenge = تحدٍّ يفتح عالمًا جديدًا
try-the-rocket = سهل جدًا؟ جرّب الصاروخ!
trail-number = الدرب { $number }
trails-solved = { PLURAL($count) ->
    [zero] لم تكمل أي درب بعد
    [one] أكملت دربًا واحدًا
    [two] أكملت دربين
    [few] أكملت { $count } دروب
    [many] أكملت { $count } دربًا
   *[other] أكملت { $count } درب
}

## Friends, their gifts, and the den. A friend's name is used like a person's, with no article.

friend-rabbit = الأرنب
friend-penguin = البطريق
friend-mole = الخُلد
friend-owl = طائر البوم
friend-seal = كلب البحر
friend-hedgehog = القنفذ
friend-lamb = الخروف الصغير
friend-duckling = فرخ البط
friend-starfish = نجم البحر
gift-meadow = إكليل من الأزهار
gift-frost = قبعة صوفية
gift-beam = خوذة بمصباح
gift-ruins = قبعة مستكشف
gift-harbour = قبعة بحّار
gift-orchard = قبعة على شكل تفاحة
gift-hills = قبعة بمروحة
gift-pond = تاج ذهبي
gift-beach = قبعة شمس
friend-is-waiting = { $friend } ينتظرك في آخر الدرب.
friend-is-reached = { $friend } صديقك الآن.
friend-has-a-gift = { $friend } يحمل لك هدية!
friend-and-gift = هديتك من { $friend }: { $gift }.
ending-told = وجدت { $friend }! وهذه هديتك: { $gift }.
the-party = الحفلة
course-ended = وصلت إلى النهاية! جاء أصدقاؤك ليرقصوا معك.
my-den = كوخي
den-of = كوخ { $name }
den-is-empty = هذا كوخك. كل صديق تجده سيأتي ليعيش هنا.
den-welcome = أهلًا بعودتك! اضغط على صديق لتلبس هديته.
jewel-count = { PLURAL($count) ->
    [zero] لا جواهر
    [one] جوهرة واحدة
    [two] جوهرتان
    [few] { $count } جواهر
    [many] { $count } جوهرة
   *[other] { $count } جوهرة
}

## Cards and rows

card-forward = تقدّم
card-back = تراجع
card-left = استدر يسارًا
card-right = استدر يمينًا
card-laser = ليزر
card-frog = ضفدع
card-jump = اقفز
card-with-warp = { $card }، ثم اعبر البوابة إلى { $square }
card-count = { PLURAL($cards) ->
    [zero] لا بطاقات
    [one] بطاقة واحدة
    [two] بطاقتان
    [few] { $cards } بطاقات
    [many] { $cards } بطاقة
   *[other] { $cards } بطاقة
}
count-of-limit = { -ltr }{ $cards }/{ $limit }{ -end }
cards-of-limit = البطاقات المستخدمة: { $cards } من { $limit }
cards-of-par = البطاقات المستخدمة: { $cards }. العدد المطلوب لثلاث نجوم: { $par }.
cards-of = بطاقات { $animal }
played-card = البطاقة الملعوبة { $place }: { $card }
main-card = البطاقة { $place }: { $card }
main-slot = المكان { $place }، فارغ
function-row = صف الضفدع
function-card = البطاقة { $place } في صف الضفدع: { $card }
function-slot = المكان { $place } في صف الضفدع، فارغ
card-went-wrong = { $card }. هنا حدث الخطأ.
add-to-main = أضف إلى الصف الرئيسي
add-to-function = أضف إلى صف الضفدع
move-earlier = قدّم البطاقة
move-later = أخّر البطاقة
move-to-main = انقل إلى الصف الرئيسي
move-to-function = انقل إلى صف الضفدع
remove-card = أزل البطاقة
earlier-cards = البطاقات السابقة
later-cards = البطاقات التالية
swap-card = بدّل هذه البطاقة
pick-replacement = اضغط على البطاقة التي تريدها مكانها.
card-is-selected = البطاقة التالية توضع عند علامة الزائد. الزر البرتقالي يبدّل البطاقة المضيئة.
swapped-to-win = هذه البطاقة أنسب في مكان القديمة. شغّل بطاقاتك!
replace-selected = ضعها مكان البطاقة المضيئة
lay-best = ضع أفضل برنامج لي: { $cards }
said-added = أُضيفت. { $card }.
said-replaced = بُدّلت. { $card }.
said-moved = نُقلت. { $card }.
said-removed = أُزيلت. الآن: { $cards }.
said-undone = أُلغيت الحركة. الآن: { $cards }.
ghost-ends = يقف الشبح عند { $square }، وينظر إلى { $way }.
refused-frog-in-own-row = بطاقة الضفدع لا توضع في صف الضفدع.
refused-row-full = الصف ممتلئ. شغّل البطاقات أو بدّل واحدة.
refused-second-jump = لك قفزة واحدة في اللعبة، وهي في صفّك الآن.
row-full-bug-or-run = الصف ممتلئ. اضغط على الحشرة لتسترجع بطاقة، أو شغّل البطاقات.
refused-limit = لا يمكنك وضع بطاقات أكثر. بدّل واحدة أو أزل واحدة.
refused-astray = ضع البطاقة في الصف.
nothing-to-take-back = الحشرة تلغي آخر حركة. لا شيء تلغيه بعد.
lay-cards-first = ضع بعض البطاقات أولًا.
press-bug-first = اضغط على الحشرة أولًا.
wait-for-your-turn = انتظر دورك.

## Buttons on the stage

run = شغّل
pause = توقّف
is-paused = توقّف مؤقت. اضغط على الزر الأخضر لتتابع.
resume = أكمل
step = بطاقة واحدة
step-back = بطاقة للوراء
skip = إلى النهاية
bug = حشرة! ألغِ الحركة
hint = تلميح
pass = تخطَّ دورك
rewind = عُد للوراء
show-me = أرني
read-aloud = اقرأ لي
title-and-tip = { $title }. استمع إلى نصيحة.
sound-on = مع الصوت
sound-off = بلا صوت
speed-slow = بطيء
speed-normal = سرعة عادية
speed-fast = سريع
ghost-on = مع الشبح
ghost-off = بلا شبح
start-turn = ابدأ دور { $animal }
whose-turn = يا { $animal }، حان دورك.
cheer = تشجيع للآخرين من { $animal }
hand-at = اليد تشير إلى: { $what }
hand-to = اليد تنقلها إلى هنا

## Called out, so that children shout along

call-run = انطلق!
call-bug = حشرة!
plays-again = تراجعنا عن ذلك، والدور من جديد عند { $name }.

## The coach's line. It must fit in about 70 letters, and make sense when it is only heard.

task-one-card = اضغط على بطاقة لتصل إلى الجوهرة.
task-program = ضع بطاقات الطريق كله حتى الجوهرة، ثم شغّلها.
task-roll = ارمِ النرد.
press-run = شغّل البطاقات بالزر الأخضر الدائري.
press-onward = اضغط على السهم الأخضر لتتابع.
press-the-tick = اضغط على علامة الصح لتتابع.
tap-next-player = اضغط على السهم ليبدأ دور { $animal }.
is-thinking = { $animal } تفكّر.
share-or-race = هل نفوز معًا أم نتسابق إلى البيت؟
not-there-yet = لم تصل بعد! اضغط على الحشرة، ثم أصلح بطاقاتك.
too-far = تجاوزت الجوهرة! اضغط على الحشرة، ثم أصلح بطاقاتك.
make-it-shorter = هذه بطاقاتك. هل تستطيع الوصول ببطاقات أقل؟
here-is-your-best = هذه أفضل بطاقاتك حتى الآن.
cards-are-back = عادت بطاقاتك.
where-you-stopped = هنا توقفت. تابع، أو اضغط على الحشرة لتلغي بطاقات.
nudge-hint = المصباح يساعدك إن أردت.
nudge-bumping = اصطدام! شيء يسدّ الطريق. استدر، أو اضغط على الحشرة لترجع.
teach-bug = اصطدام! اضغط على الحشرة لتلغي الحركة.
nudge-missing = لا جليد في هذا الاتجاه. جرّب بطاقة أخرى.
nudge-spinning = ندور وندور! البطاقة الخضراء تقدّمك خطوة.
nudge-failing = هذا صعب قليلًا! جرّب المصباح.
praise-found-way = لقد وجدت الطريق!
praise-shortest = لقد وجدت أقصر طريق!
praise-unaided = لقد وصلت بلا أي تلميح!
praise-first-run = نجحت خطتك من أول مرة!
praise-frog = لقد جعلت الضفدع يقوم بالعمل!
praise-turned = لقد استدرت في الاتجاه الصحيح!
praise-melted = لقد أذبت الجليد!
praise-pushed = لقد أبعدت الصندوق عن الطريق!
praise-bug-found = لقد وجدت الخطأ!
praise-kept-trying = واصلت المحاولة حتى نجحت!
praise-shorter = لقد وصلت ببطاقات أقل من قبل!
own-work = فوز بلا تلميح
score-with-no-hint = { -rtl }{ $score }، بلا تلميح!

## The board, for screen readers

square = العمود { $column }، الصف { $row }
square-and = { -rtl }{ $before }، { $thing }
north = الأعلى
east = اليمين
south = الأسفل
west = اليسار
animal-facing = { $animal } باتجاه { $way }
stands-at = عند { $square }، تنظر إلى { $way }.
jewel-is = الجوهرة على بعد { $place }.
on-the-jewel = أنت فوق الجوهرة.
squares-ahead = { PLURAL($count) ->
    [zero] { $count } مربع أمامك
    [one] مربع واحد أمامك
    [two] مربعين أمامك
    [few] { $count } مربعات أمامك
    [many] { $count } مربعًا أمامك
   *[other] { $count } مربع أمامك
}
squares-behind = { PLURAL($count) ->
    [zero] { $count } مربع خلفك
    [one] مربع واحد خلفك
    [two] مربعين خلفك
    [few] { $count } مربعات خلفك
    [many] { $count } مربعًا خلفك
   *[other] { $count } مربع خلفك
}
squares-left = { PLURAL($count) ->
    [zero] { $count } مربع إلى يسارك
    [one] مربع واحد إلى يسارك
    [two] مربعين إلى يسارك
    [few] { $count } مربعات إلى يسارك
    [many] { $count } مربعًا إلى يسارك
   *[other] { $count } مربع إلى يسارك
}
squares-right = { PLURAL($count) ->
    [zero] { $count } مربع إلى يمينك
    [one] مربع واحد إلى يمينك
    [two] مربعين إلى يمينك
    [few] { $count } مربعات إلى يمينك
    [many] { $count } مربعًا إلى يمينك
   *[other] { $count } مربع إلى يمينك
}
jewel-of = جوهرة { $animal }
home-of = بيت { $animal }
wall-to = جدار من جهة { $way }
line-east-of = الخط على يمين { $square }
line-south-of = الخط تحت { $square }
thing-edge = الحافة
thing-stone = حجر
thing-ice = جليد
thing-puddle = بركة ماء
thing-crate = صندوق
thing-turtle = سلحفاة
thing-jewel = جوهرة
thing-cheese = جبن
thing-pad = بوابة

## Each step of a run, for screen readers

said-stepped = إلى { $square }.
said-pushed = دفعت الصندوق. { $square }.
said-bumped = اصطدام! أمامك { $thing }!
said-turned = تنظر إلى { $way }.
said-melted = ذاب الجليد. { $square }.
said-missed = الليزر لم يُذِب شيئًا.
said-frog = الضفدع يلعب صفه.
said-arrived = الجوهرة! مرحى!
said-failed = لست فوق الجوهرة. اضغط على الحشرة.
said-jumped = فوق الجدار! { $square }.
said-warped = عبر البوابة! { $square }.
said-cheese = جبن!
said-pad = بوابة. { $square }.
said-wall = جدار. { $line }.

## Turtle Trails

intro-turtles = ساعد سلحفاتك لتصل إلى جوهرتها. البطاقة الخضراء تقدّمها خطوة إلى حيث تنظر.
mode-one-card = بطاقة واحدة
mode-three-cards = ثلاث بطاقات
mode-program = برنامج كامل
mode-function = مع الضفدع
rule-one-card = العب بطاقة، وسينفّذها حيوانك فورًا.
rule-three-cards = ضع ثلاث بطاقات ثم شغّلها.
rule-program = ضع كل بطاقاتك ثم شغّلها. يجب أن يقف حيوانك في النهاية فوق جوهرته.
rule-function = ضع البطاقات التي تتكرر في صف الضفدع. كل بطاقة ضفدع تلعبها كلها.
refused-empty-function = صف الضفدع فارغ. أعطه بعض البطاقات.
refused-too-few = ضع ثلاث بطاقات أولًا.
jewel-lost = لم يعد الوصول إلى هذه الجوهرة ممكنًا.
turtle-in-the-way = سلحفاة أخرى تسدّ الطريق.
hint-square = اتجه إلى { $square }.
hint-watch = انظر أين يحدث الخطأ. الدائرة الصفراء تريك إلى أين تذهب من هناك.
hint-ring = الدائرة الصفراء تريك إلى أين تذهب الآن.
hint-repeats = انظر، هذا الجزء يتكرر مرة بعد مرة. هذه مهمة الضفدع.
hint-swap = ضع مكانها «{ $card }».
hint-remove = أزل هذه البطاقة.
hint-play = اضغط على هذه البطاقة: «{ $card }».
hint-wrong-card = الخطأ عند البطاقة { $place }.
hint-wrong-function-card = الخطأ عند البطاقة { $place } من صف الضفدع.
hint-next-card = ضع «{ $card }» في المكان { $place }.
hint-function-card = ضع «{ $card }» في المكان { $place } من صف الضفدع.
needs-help = بعض المساعدة سيفيد هنا.
hint-run = بطاقاتك جاهزة. شغّلها بالزر الأخضر الدائري.
everybody-arrived = الجميع فائزون!
cards-and-par = { card-count }. هل تستطيع الوصول { PLURAL($par) ->
    [zero] بلا بطاقات
    [one] ببطاقة واحدة
    [two] ببطاقتين
    [few] بـ{ $par } بطاقات
    [many] بـ{ $par } بطاقة
   *[other] بـ{ $par } بطاقة
}؟
stars-earned = { -rtl }{ PLURAL($stars) ->
    [zero] لا نجوم!
    [one] نجمة واحدة!
    [two] نجمتان!
    [few] { $stars } نجوم!
    [many] { $stars } نجمة!
   *[other] { $stars } نجمة!
} { $score }

## Cheese Chase

intro-mice = ارمِ النرد. أنهِ حركتك على قطعة جبن لتأخذها.
most-cheese-wins = من يجمع جبنًا أكثر يفوز!
intro-mice-nibbling = ارمِ النرد. مُرّ فوق الجبن لتأخذه.
intro-mice-little-one = ارمِ النرد! الصغار يأخذون كل قطعة جبن يمرّون فوقها.
intro-mice-big-one = ارمِ النرد! الكبار يتوقفون على الجبن ليأخذوه.
roll = ارمِ النرد
rolled-number = ظهر الرقم { $count }.
rolled-wall = ظهر جدار.
pick-pad = أين تضع البوابة التالية؟ اضغط على مربع، ثم على علامة الصح.
pick-line = أين تضع الجدار؟ اضغط بين مربعين، ثم على علامة الصح.
pick-wall = أي جدار تنقل؟ اضغط عليه، ثم على علامة الصح.
pick-warp = اضغط على بوابة لتخرج منها، أو على البوابة نفسها لتبقى.
leave-walls = اترك الجدران كما هي
row-refused = البطاقة { $place }: { $why }
bug-or-change = اضغط على الحشرة أو غيّر البطاقة.
fault-wall = جدار يسدّ الطريق.
fault-edge = هكذا تخرج من اللوحة.
fault-jump = لا جدار هناك لتقفز فوقه.
fault-mouse = لا يمكنك التوقف أو الدوران فوق فأرة أخرى.
fault-warp = البوابة لا توصلك إلى هناك.
fault-count = { PLURAL($count) ->
    [zero] لا تضع أي بطاقة.
    [one] ضع بطاقة واحدة.
    [two] ضع بطاقتين.
    [few] ضع { $count } بطاقات.
    [many] ضع { $count } بطاقة.
   *[other] ضع { $count } بطاقة.
}
cheese-of = { -rtl }{ $animal }: { PLURAL($cheese) ->
    [zero] لا جبن
    [one] قطعة جبن واحدة
    [two] قطعتا جبن
    [few] { $cheese } قطع جبن
    [many] { $cheese } قطعة جبن
   *[other] { $cheese } قطعة جبن
}
count-cheese = من الفائز؟
stop-and-count = توقّف وعُدّ الجبن
share-win = نفوز معًا
race-home = سباق إلى البيت
name-and = { $before } و{ $name }
name-before-and = { $before } و{ $name }
winners = { PLURAL($count) ->
    [zero] الفوز من نصيب { $names }!
    [one] الفوز من نصيب { $names }!
    [two] الفوز من نصيب { $names }!
    [few] الفوز من نصيب { $names }!
    [many] الفوز من نصيب { $names }!
   *[other] الفوز من نصيب { $names }!
}
laid-most = فأرة نشيطة! { laid-cards }، أكثر من الجميع
laid-fewest = فأرة مقتصدة! { laid-cards }، أقل من الجميع
laid-between = فأرة مثابرة! { laid-cards }

## Setting up a game

who-is-playing = من سيلعب؟
who-is-youngest = من الأصغر سنًا؟
goes-first = الدور الأول: { $name }
chair-choice = { -rtl }{ $animal }: { $choice }
computer-gentle = فأرة آلية لطيفة
computer-clever = فأرة آلية ذكية
pass-on = تمرير الجهاز من يد إلى يد
lay-flat = وضع الجهاز على الطاولة
which-board = أي لوحة؟
the-board = اللوحة
how-hard = ما صعوبة اللوحة الجديدة؟
board-and-obstacles = أي لوحة وأي عوائق؟
standard-board = اللوحة العادية
fresh-board = لوحة جديدة كل مرة
making-board = نصنع لوحة جديدة…
no-such-board = لم نستطع صنع لوحة كهذه. جرّب خيارات أخرى.
easy = سهل
medium = متوسط
hard = صعب
obstacle-ice = الجليد والليزر
obstacle-stone = الحجر
obstacle-crates = الصناديق
help-and-house-rules = المساعدة والأصوات والقواعد الخاصة
ages-board-and-rules = الأعمار واللوحة والقواعد الخاصة
nibble = قضمة: خذ الجبن أثناء المرور أيضًا
no-traps = بلا فخاخ: لا يجوز أن يعزل الجدار مربعًا
game-unfinished = هناك لعبة لم تنتهِ بعد. هل تحذفها أم تكملها؟
replace-game = احذفها وابدأ لعبة جديدة
keep-game = أكملها

## Players

players = اللاعبون
guest = ضيف
change-player = اللاعب الآن: { $name }. غيّر اللاعب.
new-player = لاعب جديد
edit-player = حيواني
player-name = الاسم (إن أردت)
voice = الصوت { $number }
use-ghost = شبح يريك الطريق
use-hints = التلميحات
show-ideas-again = دع اليد تشرح كل شيء من جديد
players-about = يضيف الأطفال أنفسهم من الصفحة الرئيسية، حتى { $limit } لاعبًا. اللاعب المحذوف مخفي فقط، ويمكن استعادته أو محوه نهائيًا من هنا.
pupils-are-in-class = لإضافة تلاميذ، أنشئ فصلًا.
delete-player = حذف { $name }
deleted = محذوف
bring-back = استعادة { $name }
erase-player = محو { $name } نهائيًا
erase-player-question = هل تريد محو { $name } نهائيًا؟ سيُزال الاسم والنجوم والألعاب من هذا الجهاز ومن كل نسخة احتياطية لاحقة. لا يمكن التراجع عن ذلك.
erase-it = محو
already-open = تطبيق Pawgram مفتوح بالفعل
already-open-why = هناك نافذة أخرى من Pawgram تستخدم البيانات المحفوظة نفسها، وفتح اثنتين معًا يضيّع النجوم. أغلق هذه النافذة وتابع في الأخرى.

## Grown-ups

grown-ups = للكبار
gate-why = اطلب من شخص كبير أن يفتح هذا.
gate-wrong = الإجابة غير صحيحة. إليك سؤالًا آخر.
gate-question = كم يساوي { $one } × { $other }؟
gate-answer = الإجابة
gate-enter = فتح
saves-recovered = { PLURAL($count) ->
    [zero] لم يتلف أي ملف حفظ.
    [one] تلف ملف حفظ واحد، فاستُخدمت نسخته البديلة.
    [two] تلف ملفا حفظ، فاستُخدمت نسختاهما البديلتان.
    [few] تلفت { $count } ملفات حفظ، فاستُخدمت نسخها البديلة.
    [many] تلف { $count } ملف حفظ، فاستُخدمت نسخها البديلة.
   *[other] تلف { $count } ملف حفظ، فاستُخدمت نسخها البديلة.
}
saves-lost = { PLURAL($count) ->
    [zero] قُرئت كل ملفات الحفظ.
    [one] تعذّرت قراءة ملف حفظ واحد. وُضع جانبًا ولم يُحذف، ويمكن استعادته من نسخة احتياطية.
    [two] تعذّرت قراءة ملفَّي حفظ. وُضعا جانبًا ولم يُحذفا، ويمكن استعادتهما من نسخة احتياطية.
    [few] تعذّرت قراءة { $count } ملفات حفظ. وُضعت جانبًا ولم تُحذف، ويمكن استعادتها من نسخة احتياطية.
    [many] تعذّرت قراءة { $count } ملف حفظ. وُضعت جانبًا ولم تُحذف، ويمكن استعادتها من نسخة احتياطية.
   *[other] تعذّرت قراءة { $count } ملف حفظ. وُضعت جانبًا ولم تُحذف، ويمكن استعادتها من نسخة احتياطية.
}
saves-newer = { PLURAL($count) ->
    [zero] لا ملفات حفظ من إصدار أحدث من Pawgram.
    [one] هناك ملف حفظ من إصدار أحدث من Pawgram، وقد تُرك كما هو. حدّث التطبيق لاستخدامه.
    [two] هناك ملفا حفظ من إصدار أحدث من Pawgram، وقد تُركا كما هما. حدّث التطبيق لاستخدامهما.
    [few] هناك { $count } ملفات حفظ من إصدار أحدث من Pawgram، وقد تُركت كما هي. حدّث التطبيق لاستخدامها.
    [many] هناك { $count } ملف حفظ من إصدار أحدث من Pawgram، وقد تُركت كما هي. حدّث التطبيق لاستخدامها.
   *[other] هناك { $count } ملف حفظ من إصدار أحدث من Pawgram، وقد تُركت كما هي. حدّث التطبيق لاستخدامها.
}
understood = فهمت
settings = الإعدادات
table-obstacles = العوائق في اللعب الجماعي
unlock-all = فتح كل المستويات
sight-and-sound = الصورة والصوت
mute = بلا صوت
no-speech = النطق عند الطلب فقط
high-contrast = تباين عالٍ
reduced-motion = حركة أقل
language = اللغة
language-system = لغة الجهاز

## The guide

guide = كيف يعمل التطبيق
guide-coding-title = ما البرمجة؟
guide-coding = البرنامج قائمة تعليمات تتبعها الآلة بدقة، حتى لو كانت خاطئة. البطاقات هنا هي التعليمات، والحيوان هو الآلة. يخطط طفلك، ثم يشغّل البطاقات، ويرى ما يحدث فعلًا، ويصلح خطته. هذه هي البرمجة. وأفضل ما تساعده به أن تسأله قبل التشغيل: «ماذا سيحدث في رأيك؟».
guide-turtles = يقود كل لاعب سلحفاة إلى الجوهرة التي بلونها، والجميع يفوز. بطاقة التقدّم تحرّكها مربعًا واحدًا. بطاقة الدوران تديرها في مكانها نحو الزعنفة التي بلون البطاقة. الليزر يذيب أول جليد أمامها. الحجر لا يتحرك أبدًا. يمكن دفع الصندوق إذا كان المربع الذي خلفه خاليًا. ولا ضرر من الاصطدام. وفي اللعب الجماعي يمكن أن تكون لكل لاعب طريقته:
guide-bug = يسمّي المبرمجون الخطأ «bug»، أي حشرة. تلغي الدعسوقة آخر بطاقة أو آخر دور، وتعيد البرنامج الذي لم ينجح إلى الوراء ليمكن إصلاحه. ولا يكلّف ذلك شيئًا.
guide-stars-title = النجوم والتلميحات
guide-stars = الوصول يمنح نجمة. أقصر برنامج ممكن يمنح ثلاث نجوم، والبرنامج الذي يزيد عليه بمقدار النصف على الأكثر يمنح نجمتين. كل ضغطة على المصباح تكشف المزيد، انطلاقًا من البطاقات الموضوعة.
guide-mice = يضع اللاعبون أولًا أربع بوابات. في دورك، ارمِ النرد وضع بطاقات بالعدد الذي يظهر تمامًا. تأخذ الجبن من المربع الذي تتوقف فيه. تعبر فوق الفئران الأخرى، لكن لا يجوز التوقف أو الدوران فوقها. دخول بوابة يتيح لك الخروج من بوابة أخرى. ولمرة واحدة في اللعبة، تعبر بك بطاقة القفز فوق جدار، زيادةً على عدد النرد. إذا أظهر النرد جدارًا فضع جدارًا على أي خط، أو انقل واحدًا إن كانت الجدران الثمانية كلها قائمة. عندما ينفد الجبن يفوز من جمع أكثر. ويتقاسم المتعادلون الفوز أو يتسابقون إلى بيوتهم.
guide-worlds = ما يعلّمه كل عالم
teaches-meadow = كل أمر يفعل شيئًا واحدًا، والدوران غير التقدّم.
teaches-frost = التخطيط للالتفاف حول عائق.
teaches-beam = تغيير العالم أولًا، ثم التحرك فيه.
teaches-ruins = اختيار الأداة المناسبة، والمقارنة بين الطرق.
teaches-harbour = التفكير المسبق، فما يُدفع لا يمكن سحبه.
teaches-orchard = التسلسل: تذكّر ثلاث خطوات معًا.
teaches-hills = كتابة برنامج كامل، واكتشاف أخطائه.
teaches-fair = الحلقات: لعب البطاقات عددًا محددًا من المرات.
teaches-pond = الدوال: ملاحظة ما يتكرر، وقوله مرة واحدة.
teaches-tower = حلقات داخل حلقات، ومع دالة.
teaches-cave = التكرار حتى يتحقق شرط، والسؤال قبل الفعل.
teaches-garden = الشروط: برنامج واحد ينجح على لوحات لم يرها من قبل.

## Privacy

privacy = الخصوصية والمكتبات
privacy-collected = لا يجمع Pawgram أي بيانات. ليس فيه حسابات ولا إعلانات ولا مشتريات ولا تتبّع، ولا يتصل بأي طرف ثالث. تبقى الأسماء والنجوم والبرامج على هذا الجهاز ما لم تشاركها.
privacy-network = لا تُستخدم الشبكة إلا لتنزيل حزمة أو فهرس بطلب من أحد الكبار أو من المدرسة التي تدير هذا الجهاز. ويرى الموقع المضيف الطلب، كما في أي تنزيل. تنقل رموز الفصل أسماء تلاميذه إلى أجهزته اللوحية فقط، وتعيد النتائج بلا أسماء.
privacy-backup = إذا كان هذا الجهاز ينشئ نسخًا احتياطية خاصة به، فهي تشمل ملفات حفظ Pawgram.
libraries = المكتبات
libraries-thanks = بُني Pawgram بهذه المكتبات المفتوحة المصدر.
challenge-opens-world = فُز هنا لتفتح عالمًا جديدًا!
laid-cards = البطاقات الموضوعة: { $cards }
which-animal = اختر حيوانًا
which-trim = زيّنه
which-voice = اختر صوته
hint-go-back = هناك طريق أقصر. اضغط على الحشرة لترجع.
spun-go-back = ندور وندور! اضغط على الحشرة لترجع.
going-back-for-you = لنرجع إلى موضع الخطأ.
paw-is-up = كفّك مرفوعة. سيأتي أحد الكبار ليساعدك.
how-to-help = اطلب من الطفل أن يشير إلى الطريق بإصبعه، ثم أن يصفه بطاقةً بعد بطاقة.
bug-back-to-card = الضغط على الحشرة يعيد الحيوان إلى ذلك الموضع.
bug-back-to-start = الضغط على الحشرة يعيد الحيوان إلى البداية.
ghost-before-card = الصورة الباهتة تُظهر موضع الحيوان واتجاهه قبل البطاقة { $card }.
for-the-helper = أنا من الكبار
help-please = ساعدوني!
refused-same-card = هذه البطاقة نفسها. اختر غيرها أو استعمل السلة.
refused-played = لُعبت هذه البطاقة من قبل. ضع بطاقة جديدة.
bug-takes-played-back = لُعبت هذه البطاقة من قبل. الحشرة تلغي البطاقات واحدة واحدة.
cards-lead-to-ring = استخدم البطاقات لتصل إلى الدائرة الصفراء.

a-person = شخص
is-youngest = الأصغر سنًا: { $animal }
how-to-play = كيف ألعب؟
