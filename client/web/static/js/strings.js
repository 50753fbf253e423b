// The page's own labels, in English and Chinese. Advice arrives from the daemon already worded.

import { state } from "./core/store.js";

export const grouped = new Intl.NumberFormat("en").format;

/**
 * "{name}" is a value; "{n|game|games}" is the word for one or for many.
 * @param {Label} key @param {object} [values]
 */
export function t(key, values = {}) {
  return STRINGS[key][state.lang === "zh" ? 1 : 0].replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, many) => {
    const value = Reflect.get(values, name);
    if (one !== undefined) return value === 1 ? one : many;
    return typeof value === "number" ? grouped(value) : value;
  });
}

export const STRINGS = {
  // The bar on top
  set: ["Set", "赛季"],
  setN: ["Set {n}", "S{n} 赛季"],
  doc: ["Board to show", "要显示的棋盘"],
  myBoard: ["My board", "我的棋盘"],
  newBoard: ["New board…", "新建棋盘…"],
  nameBoard: ["A name for the new board", "给新棋盘起个名字"],
  undo: ["Undo", "撤销"],
  redo: ["Redo", "重做"],
  clear: ["Clear the board", "清空棋盘"],
  paste: ["Import", "导入"],
  copyCode: ["Copy code", "复制阵容码"],
  copyText: ["Copy text", "复制文本"],
  codeCopied: ["Copied. Paste it into the game's Team Planner.", "已复制，可粘贴到游戏内的小队规划器。"],
  textCopied: ["Copied the board as text.", "已将棋盘复制为文本。"],
  copyByHand: ["Copy this:", "请手动复制："],
  noCode: ["This set's data has no planner code for these units.", "本赛季的数据里没有这些棋子的阵容码。"],
  otherLanguage: ["中文", "English"],
  help: ["Keys and help", "快捷键与帮助"],
  close: ["Close", "关闭"],
  offline: ["Not connected to hexcoach.", "未连接到 hexcoach。"],
  lost: [
    "Lost touch with hexcoach; trying again. Your board is safe. If you closed it, run “hexcoach ui”.",
    "与 hexcoach 的连接已断开，正在重试。棋盘已保存；如果程序已关闭，请重新运行 hexcoach ui。",
  ],
  denied: [
    "This tab has no valid key. Open the link that “hexcoach ui” printed.",
    "此页面没有有效的密钥，请打开 hexcoach ui 显示的链接。",
  ],

  // Dialogs
  pasteHelp: ["A Team Planner code, a board as text, or JSON.", "可粘贴小队规划器阵容码、文本棋盘或 JSON。"],
  pasteLabel: ["Code or board", "阵容码或棋盘"],
  pasteExample: [
    "stage 4-2  level 8  gold 42\nthen one unit a line: name, stars, items",
    "阶段 4-2  等级 8  金币 42\n之后每行一个棋子：名字、星级、装备",
  ],
  loadPasted: ["Use as my board", "作为我的棋盘"],
  addOpponent: ["Add as an opponent", "添加为对手"],
  pasted: ["Imported. Undo brings the last board back.", "已导入，撤销即可恢复之前的棋盘。"],
  tooLong: ["That is too long for a board: at most {n} characters.", "内容过长，棋盘最多 {n} 个字符。"],
  otherSet: ["That board is from Set {n}.", "这个棋盘属于 S{n} 赛季。"],
  mouseHelp: [
    "Drag units and items, or tap one and then where it goes. Double-click adds a star, and right-click removes. A unit with a dashed line under its name stands where the coach put it, until you arrange the board.",
    "拖动棋子和装备，或先点它再点目标位置；双击升星，右键移除。名字下带虚线的棋子由教练自动站位，你手动调整后即固定。",
  ],
  keySearch: [
    "Search, or just type. Enter adds; “name 2 item item” works too",
    "搜索（也可直接输入），回车添加；支持“棋子 2星 装备 装备”",
  ],
  keyWalk: ["Walk the hexes", "在格子间移动"],
  keyCarry: ["Take the unit along", "带着棋子移动"],
  keyPick: ["Pick a unit or hex; on an empty hex, put it down", "选中棋子或格子；在空格上放下"],
  keyStars: ["Set its stars", "设置星级"],
  keyRemove: ["Remove it", "移除"],
  keyPaste: ["Import a code or board", "导入阵容码或棋盘"],
  keyEscape: ["Let go", "取消选中"],
  planningOnly: [
    "hexcoach is for planning before a game and review after it. It is not endorsed by Riot Games.",
    "hexcoach 用于赛前规划和赛后复盘，未获 Riot Games 认可。",
  ],

  // The board
  factsLabel: ["The state of the game", "对局状态"],
  stage: ["Stage", "阶段"],
  stageHelp: ["Such as 4-2", "例如 4-2"],
  level: ["Level", "等级"],
  xp: ["XP", "经验"],
  gold: ["Gold", "金币"],
  hp: ["HP", "血量"],
  streak: ["Streak", "连胜/败"],
  front: ["Front line", "前排"],
  fieldLabel: [
    "Hex board. Arrow keys move between hexes; row 1 is the front.",
    "六边形棋盘。方向键切换格子，第 1 排为前排。",
  ],
  hex: ["Row {row}, hex {col}", "第 {row} 排第 {col} 格"],
  empty: ["empty", "空"],
  stars: ["{n} {n|star|stars}", "{n} 星"],
  bench: ["Bench", "备战席"],
  shop: ["Shop", "商店"],
  items: ["Loose items", "闲置装备"],
  noRoom: ["There is no room there.", "那里已经满了。"],
  handsFull: ["{unit} already holds three items.", "{unit}已经有三件装备了。"],
  dropItemOnUnit: [
    "Drop an item on one of your units, or among the loose items.",
    "请把装备放到自己的棋子身上，或放入闲置装备。",
  ],
  traits: ["Traits", "羁绊"],
  showTrait: ["Show the {trait} units", "查看{trait}棋子"],
  strength: ["Strength", "强度"],
  percentile: ["Beats {percentile}% of final level {level} boards", "强于 {percentile}% 的 {level} 级终局阵容"],
  strengthHelp: [
    "Learned from final boards, so a board in mid game reads low.",
    "根据终局阵容学习得出，因此对局中途的阵容会偏低。",
  ],

  // The picked unit
  starLevel: ["Stars", "星级"],
  form: ["Form", "形态"],
  plainForm: ["Usual form", "默认形态"],
  remove: ["Remove", "移除"],
  takeOff: ["Take off {item}", "卸下{item}"],
  addItem: ["Add item", "添加装备"],
  toBench: ["To bench", "放到备战席"],
  tapHolder: ["Tap a unit to give it this.", "点击一个棋子即可装备。"],
  unlocked: ["I have unlocked it", "已解锁"],
  locked: ["Must be unlocked first", "需要先解锁"],
  unitRecord: ["Avg place {place}, {games} games", "{games} 局，平均名次 {place}"],
  commonItems: ["Usual items", "常用装备"],
  heldBy: ["Held in {share} of its games", "携带率 {share}"],

  // The picker
  pickerLabel: ["Units and items", "棋子与装备"],
  search: ["Search units and items", "搜索棋子和装备"],
  searchHint: ["Name, nickname or trait", "名字、外号或羁绊"],
  nothingFound: [
    "Nothing by that name. Enter reads a whole line: name, stars, items.",
    "没有找到。按回车可识别整行：名字、星级、装备。",
  ],
  units: ["Units", "棋子"],
  allItems: ["Items", "装备"],
  cost: ["{n}-cost", "{n} 费"],
  trait: ["Trait", "羁绊"],
  anyTrait: ["Any trait", "全部羁绊"],
  bonus: ["Augment +", "海克斯 +"],
  dropToRemove: ["Drop here to remove", "拖到这里移除"],

  // Advice
  coach: ["Coach", "教练"],
  advice: ["Advice", "建议"],
  welcome: ["Build a board, and the coach answers as you go.", "摆出你的阵容，教练随时给出建议。"],
  welcomeAdd: [
    "Click a unit or drag it onto a hex. Or just type its name.",
    "点击棋子或拖到格子上，也可以直接输入名字。",
  ],
  welcomePaste: ["Have a Team Planner code? Press Ctrl+V anywhere.", "有阵容码？在任意位置按 Ctrl+V。"],
  welcomeFacts: ["Fill in stage, level and gold to learn when to roll.", "填上阶段、等级和金币，就能知道何时该搜牌。"],
  startFrom: ["Or start from a comp", "或从一套阵容开始"],
  mattersMost: ["What matters most", "最重要的几点"],
  noFindings: ["Nothing to fix on this board.", "这个棋盘没有需要改的地方。"],
  moreFindings: ["{n} more {n|point|points}", "还有 {n} 条"],
  warning: ["Warning", "警告"],
  info: ["Note", "说明"],
  hint: ["Hint", "提示"],
  why: ["Why does this matter?", "为什么重要？"],
  nextUnits: ["Next units", "下一个棋子"],
  nextUnitsUsual: ["What top-4 boards add", "前四阵容常补的棋子"],
  itemAdviceUsual: ["What they usually build", "前四阵容常出的装备"],
  addUnit: ["Add {unit}", "上场{unit}"],
  swapIn: ["Field {unit} for {out}", "用{unit}换下{out}"],
  nextLevel: ["next level", "升级后再上"],
  replacing: ["for {out}", "换下{out}"],
  itemAdvice: ["Items", "装备"],
  give: ["Give {item} to {unit}", "给{unit}装备{item}"],
  ready: ["You can make it now", "现在就能合成"],
  layout: ["Layout", "站位"],
  useLayout: ["Use this layout ({n} {n|move|moves})", "采用此站位（移动 {n} 个）"],
  rivals: ["Opponents", "对手"],
  stronger: ["stronger than you", "比你强"],
  weaker: ["no stronger than you", "不比你强"],
  contests: ["also plays", "同行："],

  // Evidence
  effect: ["{delta} place", "名次 {delta}"],
  interval: ["{low} to {high} · {games} {games|game|games}", "{low} 至 {high} · {games} 局"],
  effectHelp: [
    "Average place changes by {delta}, like for like; below zero is better. 95% interval {low} to {high}, from {games} {games|game|games}",
    "同等条件下平均名次变化 {delta}，负数更好。95% 区间 {low} 至 {high}，共 {games} 局",
  ],
  effectLegend: ["avg place; − is better", "平均名次变化，负数更好"],
  gamesN: ["{games} {games|game|games}", "{games} 局"],
  played: ["Played", "登场率"],
  thin: ["thin sample", "样本较少"],
  avgPlace: ["Avg place", "平均名次"],
  top4: ["Top 4", "前四率"],
  win: ["Win", "登顶率"],
  games: ["Games", "局数"],
  basisPack: [
    "No matches for this set yet: this is worked out from its traits and roles, not from results.",
    "本赛季还没有对局数据：以上内容根据羁绊和定位推算，并非来自实战统计。",
  ],
  basisMatches: ["From {matches} matches", "基于 {matches} 场对局"],
  patches: ["patch {patches}", "版本 {patches}"],
  newest: ["newest {newest}", "最新 {newest}"],

  // Comps
  plans: ["Plans", "阵容方向"],
  noPlans: ["Add a few units to see the comps that they lead to.", "添加几个棋子，就能看到可以走的阵容。"],
  distance: ["{n} {n|unit|units}, {gold} gold away", "还差 {n} 个棋子、{gold} 金币"],
  complete: ["You have every unit", "棋子已凑齐"],
  missing: ["missing", "缺少"],
  carry: ["Carry", "主C"],
  tank: ["Tank", "主坦"],
  byLevel: ["Level by level", "各等级过渡"],
  levelN: ["Level {n}", "{n} 级"],
  fieldComp: ["Field this comp", "换成这套阵容"],
  fieldAtLevel: ["Field it at level {n}", "按 {n} 级上场"],
  aim: ["Aim for it", "设为目标"],
  aimingFor: ["Aiming for {comp}", "目标阵容：{comp}"],
  stopAiming: ["Stay open", "取消目标"],
  tiers: ["Tier list", "阵容排行"],
  tierOrder: [
    "By average place of final boards, then comps too rare to rate. Expensive comps are flattered: only survivors finish them.",
    "按终局阵容的平均名次排序，冷门阵容排在最后，不予评级。高费阵容只有活到后期才能成型，数据会虚高。",
  ],
  loadComp: ["Load", "载入"],
  patch: ["Patch", "版本"],
  region: ["Region", "地区"],
  allPatches: ["All patches", "全部版本"],
  allRegions: ["All regions", "全部地区"],

  // Odds
  odds: ["Odds", "搜牌概率"],
  rollFor: ["Roll for", "要搜的棋子"],
  anyOfCost: ["A {n}-cost", "某张 {n} 费卡"],
  copies: ["Need", "还需"],
  owned: ["You hold", "已有"],
  taken: ["Others", "他人持有"],
  chanceOf: [
    "to find {copies} {copies|copy|copies} of {unit} with {gold} gold at level {level}",
    "{level} 级用 {gold} 金币搜到 {copies} 张{unit}",
  ],
  leftInPool: ["{n} left in the pool.", "卡池剩余 {n} 张。"],
  expectedGold: ["It takes {gold} gold on average.", "平均需要 {gold} 金币。"],
  curveLabel: ["The chance against gold spent, at this level and the next", "当前等级与下一等级的概率随花费金币的变化"],
  beforeXp: ["(XP not counted)", "（不含升级花费）"],
  goldSpent: ["With {gold} gold", "花费 {gold} 金币"],
  thisRound: ["This round", "本回合"],
  needFacts: [
    "Fill in level, gold and HP above the board to compare rolling, levelling and saving.",
    "在棋盘上方填写等级、金币和血量，即可比较搜牌、升级和存钱。",
  ],
  interest: ["Interest", "利息"],
  income: ["Income", "收入"],
  gold_to_level: ["Gold to level", "升级所需"],
  rounds_left: ["Losses left", "还能输"],
  lookingFor: ["Looking for {units}", "要找：{units}"],
  option_roll: ["Roll {gold} gold at level {level}", "{level} 级搜 {gold} 金币"],
  option_level: ["Go to level {level}, roll {gold} gold", "升到 {level} 级再搜 {gold} 金币"],
  option_save: [
    "Save {rounds} {rounds|round|rounds}, roll {gold} gold at level {level}",
    "存 {rounds} 回合，再于 {level} 级搜 {gold} 金币",
  ],
  best: ["best", "推荐"],

  // Questions
  ask: ["Ask", "提问"],
  question: ["Your question", "你的问题"],
  questionHint: ["Ask about this board or the set", "关于这个棋盘或本赛季，想问什么？"],
  send: ["Send", "发送"],
  stop: ["Stop", "停止"],
  coachBoard: ["Talk me through this board", "讲解这个棋盘"],
  askStrong: ["What is strong now?", "现在什么阵容强？"],
  askItems: ["Best items for {unit}?", "{unit}出什么装备？"],
  thinking: ["Working…", "正在分析…"],
  earlierBoard: ["The board has changed since this answer.", "此回答之后棋盘已有变动。"],
  dropped: ["The fact check dropped {n} {n|sentence|sentences}.", "事实核查删去了 {n} 句。"],
  usesModel: [
    "Worded by {model}, which is called only when you ask here.",
    "由 {model} 组织语言，只在你于此处提问时调用。",
  ],
  noModel: [
    "No language model is set up, so answers come from templates. “hexcoach config” adds one.",
    "尚未配置语言模型，回答来自模板。运行 hexcoach config 即可添加。",
  ],
  references: ["Comps and notes that fit this board", "与此棋盘相关的阵容和笔记"],
};
