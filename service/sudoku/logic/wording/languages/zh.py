"""Simplified Chinese. `phrasebook` explains the fields."""

GRAMMAR = {
    "space": "",
    "comma": "、",
    "semicolon": "；",
    "and": "、",
    "or": "或",
    "clause_comma": "，",
    "clause_and": "，",
    "a": "{}",
    "box": "第{}宫",
    "column": "第{}列",
    "row": "第{}行",
    "columns": "第{}列",
    "rows": "第{}行",
}

TECHNIQUES = {
    "full_house": ("唯一空格", "一宫、一列或一行只剩一个空格，填入缺少的数字。"),
    "hidden_single_box": ("宫排除", "某个数字在一宫里只有一个位置。"),
    "hidden_single_line": ("行列排除", "某个数字在一行或一列里只有一个位置。"),
    "direct_pointing": ("直观宫区块", "宫区块使该数字在另一宫里只剩一个位置。"),
    "direct_claiming": ("直观行列区块", "行列区块使该数字在平行的行或列里只剩一个位置。"),
    "direct_hidden_pair": ("直观隐性数对", "隐性数对使另一个数字在该区域里只剩一个位置。"),
    "naked_single": ("唯一余数", "某格只剩一个候选数。"),
    "direct_hidden_triple": ("直观隐性三数组", "隐性三数组使另一个数字在该区域里只剩一个位置。"),
    "pointing": ("宫区块", "某数字在一宫里只能位于同一行或列，可从该行或列的其余格删去。"),
    "claiming": ("行列区块", "某数字在一行或列里只能位于同一宫，可从该宫的其余格删去。"),
    "naked_pair": ("显性数对", "同一区域的两格只含两个数字，可从其余格删去它们。"),
    "x_wing": ("二链列", "某数字在两行里只能位于两列，可从这两列的其余格删去；行列互换亦然。"),
    "hidden_pair": ("隐性数对", "两个数字在一个区域里只能填入两格，可删去这两格的其他候选数。"),
    "naked_triple": ("显性三数组", "同一区域的三格只含三个数字，可从其余格删去它们。"),
    "swordfish": ("剑鱼", "三行三列的链列。"),
    "hidden_triple": ("隐性三数组", "三个数字在一个区域里只能填入三格，可删去这三格的其他候选数。"),
    "xy_wing": ("XY翼", "含x、y的格看得到含x、z和含y、z的两格，同时看得到后两格的格不能是z。"),
    "xyz_wing": ("XYZ翼", "枢纽格也含z的XY翼，同时看得到三格的格不能是z。"),
    "unique_rectangle": ("唯一矩形", "四格不能只剩两个可以互换的数字。"),
    "unique_loop": ("唯一环", "把唯一矩形的推理用于六格或更多格。"),
    "naked_quad": ("显性四数组", "同一区域的四格只含四个数字，可从其余格删去它们。"),
    "jellyfish": ("水母", "四行四列的链列。"),
    "hidden_quad": ("隐性四数组", "四个数字在一个区域里只能填入四格，可删去这四格的其他候选数。"),
    "bug": ("全双值格致死解法", "盘面不能只剩双值格，否则解不唯一。"),
    "aligned_pair_exclusion": ("对齐数对排除", "两格的填法不能使同时看得到它们的格无数可填。"),
    "x_cycle": ("X环", "同一数字的链首尾相接，同时看得到两组节点的格可删去该数字。"),
    "y_cycle": ("Y环", "由双值格连成的环。"),
    "x_chain": ("X链", "同一数字的链从一个假设推出其反面，例如摩天楼。"),
    "mixed_cycle": ("混合环", "同时使用区域内和格内链接的环。"),
    "mixed_chain": ("强制链", "区域内或格内的链接从一个假设推出其反面，例如XY链。"),
    "aligned_triple_exclusion": ("对齐三数组排除", "把对齐数对排除用于三格。"),
    "nishio": ("西尾试错法", "假设某格的一个数字，只追踪这个数字，直到出现矛盾。"),
    "multiple_chain": ("多重强制链", "一格的每个候选数，或一个数字的每个位置，都推出同一结论。"),
    "dynamic_chain": ("动态强制链", "先前的删数可以产生新链接的强制链。"),
    "dynamic_plus_chain": ("增强动态强制链", "还可使用区块、数对和二链列的动态强制链。"),
    "reveal": ("揭示", "这些技巧用尽时，从答案中取出一个数字。"),
}

NICKNAMES = {
    "skyscraper": "摩天楼",
    "two_string_kite": "双线风筝",
    "turbot_fish": "多宝鱼",
    "xy_chain": "XY链",
    "w_wing": "W翼",
}

NUDGES = {
    "full_house": "看看{unit:unit}：它快填满了。",
    "hidden_single": "在{unit:unit}里找一个只有一处可填的数字。",
    "naked_single": "在{box:unit}里找一个只能填一个数字的格。",
    "confined": "在{unit:unit}里找一个数字，它的位置同时都在另一个区域里。",
    "confined_direct": "在{unit:unit}里找一个位置排成一线的数字，再看看旁边还剩什么。",
    "naked_set": "在{unit:unit}里找几个格，它们合起来只有同样多的候选数。",
    "hidden_set": "在{unit:unit}里找几个数字，它们只能填入同样多的格。",
    "direct_hidden_set": "在{unit:unit}里找几个占满同样多格的数字，再看看还剩什么。",
    "fish": "比较{bases:units}：有一个数字的位置是对齐的。",
    "xy_wing": "在{box:unit}里找一个双值格，它看得到另外两个双值格。",
    "xyz_wing": "在{box:unit}里找一个三值格，它看得到两个双值格。",
    "loop": "从{box:unit}开始，找一组两个数字可以互换的格。",
    "grave": "几乎每个空格都只有两个候选数。在{box:unit}里找候选数更多的格。",
    "exclusion": "从{box:unit}开始，找几个格，它们的填法可能使另一格无数可填。",
    "chain": "对{box:unit}里的一个候选数作出假设，看看能推出什么。",
    "forcing_chain": "从{box:unit}开始，逐一尝试几种可能，找出它们共同的结论。",
    "reveal": "从这里没有找到下一步。可以揭示{box:unit}里的一个数字。",
}

_ONLY_PLACE = "在{unit:unit}里，只有{cell:cell}能填{digit}："
_ONLY_DIGIT = "{cell:cell}只能填{digit}："
_SEEN = "它所在的行、列、宫里已有{seen:all}"
_STRUCK = "候选数{struck:all}已被删去。"
_CONFINED = "在{unit:unit}里，{digit}只能填在{cells:or_cells}，这些格也都在{other:unit}里。"
_HIDDEN = "在{unit:unit}里，数字{digits:all}只能填在{cells:cells}，正好占满这些格。"
_WING = "{pivot:cell}是{options:or}。若是{x}，则{left:cell}是{z}；若是{y}，则{right:cell}是{z}。"
_ESCAPE = "所以{roof:or_cells}必须是{extras:or}"

SENTENCES = {
    "mark": "{cell:cell}的{digit}",
    "removal": "{cells:cells}的{digits:all}",
    "remove": "删去{marks:removals}。",
    "typed_name": "{name}（类型{type}）",
    "full_house": "{cell:cell}是{unit:unit}的最后一个空格，那里只缺{digit}。",
    "hidden_single_seen": _ONLY_PLACE + "{blockers:cells}的{digit}排除了其余的格。",
    "hidden_single_struck": _ONLY_PLACE + "{struck:cells}的候选数{digit}已被删去。",
    "hidden_single_seen_struck": _ONLY_PLACE + "{struck:cells}的候选数{digit}已被删去，"
    "{blockers:cells}的{digit}排除了其余的格。",
    "naked_single_seen": _ONLY_DIGIT + _SEEN + "。",
    "naked_single_struck": _ONLY_DIGIT + _STRUCK,
    "naked_single_seen_struck": _ONLY_DIGIT + _SEEN + "，而" + _STRUCK,
    "confined": _CONFINED + "所以{other:unit}的其他格不能是{digit}。",
    "confined_direct": _CONFINED + "这排除了{other:unit}的其他格，于是{parallel:unit}的{digit}只能填在{cell:cell}。",
    "naked_set": "在{unit:unit}里，{cells:cells}合起来只有{digits:all}，正好用完这些数字，其他格不能再填它们。",
    "hidden_set": _HIDDEN + "这些格不能填其他数字。",
    "direct_hidden_set": _HIDDEN + "于是那里的{digit}只能填在{cell:cell}。",
    "fish": "在{bases:units}里，{digit}只能位于{covers:units}，即{cells:or_cells}。"
    "{bases:units}各需一个{digit}，正好用完{covers:units}的{digit}。",
    "xy_wing": _WING + "无论哪种情况，同时看得到{left:cell}和{right:cell}的格都不能是{z}。",
    "xyz_wing": _WING + "所以三格中必有一格是{z}，同时看得到这三格的格不能是{z}。",
    "loop": "如果{loop:cells}只含{pair:all}，这两个数字就可以互换，题目将有两个解。",
    "grave": "如果没有{marks:marks}，每个空格都恰有两个候选数，每个候选数在每个区域里都恰有两个位置，"
    "题目就不可能只有一个解。",
    "type_1": _ESCAPE + "。",
    "type_2": _ESCAPE + "，同时看得到这些格的格不能再填它。",
    "type_3_naked": _ESCAPE + "。该格与{partners:cells}正好用完{unit:unit}的{digits:all}。",
    "type_3_hidden": _ESCAPE + "，两格中只剩一格可填{digits:or}。"
    "在{unit:unit}里，这些数字此外只能填在{partners:cells}，所以那里不能填其他数字。",
    "type_4": _ESCAPE + "。在{unit:unit}里，{digit}只能填在这两格，所以另一格是{digit}。",
    "exclusion": "把{cells:cells}放在一起看。以下填法会使看得到它们的某格无数可填：{listing}。"
    "若含某候选数的填法都在其中，或在同一区域里重复数字，该候选数就不成立。",
    "exclusion_case": "{marks:marks}（{cell:cell}无数可填）",
    "on": "{cell:cell}是{digit}",
    "off": "{cell:cell}不是{digit}",
    "off_by_earlier": "{claim}（因为{cause}）",
    "off_by_pattern": "{claim}（{cells:cells}的{digits:all}构成{name}）",
    "last_digit": "{cell:cell}只能是{digit}",
    "last_place": "{unit:unit}的{digit}只能在{cell:cell}",
    "suppose": "假设{claim}。",
    "because": "那么{causes}，所以{result}。",
    "then": "那么{result}。",
    "either_way": "{cell:cell}要么是{digit}，要么不是。",
    "every_candidate": "{cell:cell}是{digits:or}。",
    "every_place": "{unit:unit}的{digit}在{cells:or_cells}。",
    "agreement": "无论哪种情况，{proved}。",
    "contradiction": "但{cell:cell}不可能既是{digit}又不是{digit}。所以{proved}。",
    "cycle": "这构成一个环，反方向也成立。所以要么{on:marks}全部成立，要么{off:marks}全部成立。"
    "环外的格若在两组中都看得到同一个数字，就不能填它。",
    "reveal": "在工作量上限之内，各种技巧都没有找到下一步。这个数字来自搜索，而非推理：{cell:cell}是{digit}。",
}  # fmt: skip
