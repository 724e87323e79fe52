### Only what is printed on worksheets. The command line itself stays English.

check-untitled = حزمة بلا عنوان
check-par-waits = يمكنها الوصول بعد أن تتحرك سلحفاة أخرى
check-par-unknown = أقل عدد غير معروف
sheet-name = الاسم
sheet-task-program = ارسم البطاقات التي توصل السلحفاة إلى جوهرتها.
sheet-task-three-cards = ارسم البطاقات التي توصل السلحفاة إلى جوهرتها، ثلاثًا في كل مرة.
sheet-task-function = أوصل السلحفاة إلى جوهرتها. كل بطاقة ضفدع تلعب كل البطاقات في صف الضفدع.
sheet-task-table = ليختر كل واحد سلحفاة. ارسم البطاقات التي توصلها إلى الجوهرة التي بلونها.
sheet-task-mice = ارمِ النرد وارسم بطاقات بالعدد الذي يظهر. قف على قطعة جبن لتأخذها.
sheet-limit = { PLURAL($cards) ->
    [zero] لا تستخدم أي بطاقة.
    [one] استخدم بطاقة واحدة على الأكثر.
    [two] استخدم بطاقتين على الأكثر.
    [few] استخدم { $cards } بطاقات على الأكثر.
    [many] استخدم { $cards } بطاقة على الأكثر.
   *[other] استخدم { $cards } بطاقة على الأكثر.
}
sheet-par = هل تستطيع الوصول { PLURAL($cards) ->
    [zero] بلا بطاقات
    [one] ببطاقة واحدة
    [two] ببطاقتين
    [few] بـ{ $cards } بطاقات
    [many] بـ{ $cards } بطاقة
   *[other] بـ{ $cards } بطاقة
}؟
sheet-card-forward = تقدّم
sheet-card-back = تراجع
sheet-card-left = استدر يسارًا
sheet-card-right = استدر يمينًا
sheet-card-laser = ليزر
sheet-card-frog = ضفدع
sheet-card-jump = اقفز
sheet-answers = الحلول
sheet-answers-note = قد تصح برامج أخرى أيضًا. في اللعب الجماعي، يفترض كل حل أن السلاحف الأخرى ثابتة في أماكنها.
sheet-cards = { card-count }
