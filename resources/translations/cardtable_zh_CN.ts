<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_US">
<context>
    <name>About</name>
    <message>
        <source>&amp;Licences…</source>
        <translation>许可证(&amp;L)…</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Licence of</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the LGPL, and with Python, Pillow, NumPy, miniaudio, websockets and segno.</source>
        <translation>使用 Qt {version} 和 PySide6（LGPL 许可），以及 Python、Pillow、NumPy、miniaudio、websockets 和 segno 制作。</translation>
    </message>
</context>
<context>
    <name>Appearance</name>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>&amp;Add a Set</source>
        <translation>添加牌面(&amp;A)</translation>
    </message>
    <message>
        <source>From a &amp;Folder…</source>
        <translation>从文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>From an &amp;SVG File…</source>
        <translation>从 SVG 文件(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Takes a set that you added off this list. Its files stay.</source>
        <translation>把你添加的牌面从列表中移除，文件不会删除。</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Fan this set the other &amp;way</source>
        <translation>这套牌反向展开(&amp;W)</translation>
    </message>
    <message>
        <source>For cards that have their index at the top right</source>
        <translation>适用于角标在右上角的牌</translation>
    </message>
    <message>
        <source>&amp;Photo…</source>
        <translation>照片(&amp;P)…</translation>
    </message>
    <message>
        <source>C&amp;olour…</source>
        <translation>颜色(&amp;O)…</translation>
    </message>
    <message>
        <source>P&amp;hoto…</source>
        <translation>照片(&amp;H)…</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>桌布</translation>
    </message>
    <message>
        <source>You can drop a photo here, or a card set: KDE, Aisleriot, PySolFC or a folder of pictures.</source>
        <translation>可以把照片或一套牌面（KDE、Aisleriot、PySolFC 或图片文件夹）拖到这里。</translation>
    </message>
    <message>
        <source>The colour has been darkened, so that the print on it can be read.</source>
        <translation>颜色已调暗，以便看清桌布上的文字。</translation>
    </message>
    <message>
        <source>Choose a Card Set</source>
        <translation>选择一套牌面</translation>
    </message>
    <message>
        <source>{refusal} The classic cards are shown instead.</source>
        <translation>{refusal}已改用经典牌面。</translation>
    </message>
    <message>
        <source>The copy of your photo is missing or damaged. Choose it again under View, Appearance.</source>
        <translation>照片的副本已丢失或损坏。请在“视图”菜单的“外观”中重新选择。</translation>
    </message>
    <message>
        <source>Choose a Photo</source>
        <translation>选择照片</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>图片 ({patterns})</translation>
    </message>
    <message>
        <source>Where should this photo go?</source>
        <translation>这张照片用在哪里？</translation>
    </message>
    <message>
        <source>On the Card &amp;Backs</source>
        <translation>用作牌背(&amp;B)</translation>
    </message>
    <message>
        <source>On the &amp;Table</source>
        <translation>用作桌布(&amp;T)</translation>
    </message>
    <message>
        <source>The photo cannot be used. {reason}</source>
        <translation>无法使用这张照片。{reason}</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <translation>正在读取 {name}…</translation>
    </message>
    <message>
        <source>Left out: see why</source>
        <translation>无法使用：点击查看原因</translation>
    </message>
    <message>
        <source>Folder of pictures</source>
        <translation>图片文件夹</translation>
    </message>
    <message>
        <source>Your photo</source>
        <translation>你的照片</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>自选颜色</translation>
    </message>
    <message>
        <source>&amp;Appearance…</source>
        <translation>外观(&amp;A)…</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Large Index</source>
        <translation>大角标</translation>
    </message>
    <message>
        <source>Two colours</source>
        <translation>双色</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>四色</translation>
    </message>
    <message>
        <source>The set&apos;s own back</source>
        <translation>这套牌自带的牌背</translation>
    </message>
    <message>
        <source>Red rosette</source>
        <translation>红色团花</translation>
    </message>
    <message>
        <source>Blue rosette</source>
        <translation>蓝色团花</translation>
    </message>
    <message>
        <source>Jade coins</source>
        <translation>翡翠连钱</translation>
    </message>
    <message>
        <source>Gold rays</source>
        <translation>金色光芒</translation>
    </message>
    <message>
        <source>Night sky</source>
        <translation>星空</translation>
    </message>
    <message>
        <source>Tartan</source>
        <translation>苏格兰格纹</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Wine red</source>
        <translation>酒红色</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <translation>石板灰</translation>
    </message>
    <message>
        <source>It has been moved or removed.</source>
        <translation>它已被移动或删除。</translation>
    </message>
    <message>
        <source>No cards were found in it. Pictures need names such as AS.png or ace_of_spades.png.</source>
        <translation>其中没有找到牌。图片须按 AS.png 或 ace_of_spades.png 这样的方式命名。</translation>
    </message>
    <message>
        <source>It lacks these cards: {cards}</source>
        <translation>缺少这些牌：{cards}</translation>
    </message>
    <message>
        <source>It is made for another pack than the usual 52 cards.</source>
        <translation>它不是常用的52张扑克牌。</translation>
    </message>
    <message>
        <source>Its cards would be garbled: they use parts of SVG that Qt misdraws.</source>
        <translation>牌面会显示错乱：它用到了 Qt 无法正确绘制的 SVG 功能。</translation>
    </message>
    <message>
        <source>Reading it failed or took too long.</source>
        <translation>读取失败或耗时过长。</translation>
    </message>
    <message>
        <source>{file} is damaged, or is not a kind of picture that can be read.</source>
        <translation>{file} 已损坏，或不是可读取的图片格式。</translation>
    </message>
    <message>
        <source>{file} is too large. The most is 64 MB.</source>
        <translation>{file} 太大。上限为64 MB。</translation>
    </message>
    <message>
        <source>{file} is too large. The most is 120 million pixels.</source>
        <translation>{file} 太大。上限为1.2亿像素。</translation>
    </message>
    <message>
        <source>“{name}” cannot be used. {reason}</source>
        <translation>无法使用“{name}”。{reason}</translation>
    </message>
</context>
<context>
    <name>Bidding</name>
    <message>
        <source>{hand}, and {purpose}</source>
        <translation>{hand}，{purpose}</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>{name}: {text}</source>
        <translation>{name}：{text}</translation>
    </message>
    <message>
        <source>Nothing to say</source>
        <translation>没有可叫的</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>自然叫</translation>
    </message>
    <message>
        <source> or </source>
        <translation>或</translation>
    </message>
    <message>
        <source>; or </source>
        <translation>；或</translation>
    </message>
    <message>
        <source>{call} shows {shown}, and you have {held}.</source>
        <translation>{call}表示{shown}，而你是{held}。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>about {points}</source>
        <translation>约{points}</translation>
    </message>
    <message>
        <source>a {suit} stopper</source>
        <translation>{suit}有止张</translation>
    </message>
    <message>
        <source>good {suit}</source>
        <translation>{suit}是好套</translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation>{count}点</translation>
    </message>
    <message>
        <source>{count} {suit}</source>
        <translation>{count}张{suit}</translation>
    </message>
    <message>
        <source>1 ace</source>
        <translation>1个A</translation>
    </message>
    <message>
        <source>{count} aces</source>
        <translation>{count}个A</translation>
    </message>
    <message>
        <source>1 king</source>
        <translation>1个K</translation>
    </message>
    <message>
        <source>{count} kings</source>
        <translation>{count}个K</translation>
    </message>
    <message>
        <source>a balanced hand</source>
        <translation>均型牌</translation>
    </message>
    <message>
        <source>an unbalanced hand</source>
        <translation>非均型牌</translation>
    </message>
    <message>
        <source>{points} counting shape</source>
        <translation>{points}（含牌型点）</translation>
    </message>
    <message>
        <source>no {suit} stopper</source>
        <translation>{suit}无止张</translation>
    </message>
    <message>
        <source>poor {suit}</source>
        <translation>{suit}质量不够</translation>
    </message>
    <message>
        <source>partner should pass</source>
        <translation>同伴应不叫</translation>
    </message>
    <message>
        <source>invitational</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>forcing</source>
        <translation>逼叫</translation>
    </message>
    <message>
        <source>forcing to game</source>
        <translation>逼叫进局</translation>
    </message>
    <message>
        <source>“{word}” is not a call. Write Pass, X, XX, or a bid from 1C to 7NT.</source>
        <translation>“{word}”不是叫品。请写 Pass、X、XX，或 1C 到7NT。</translation>
    </message>
    <message>
        <source>The auction is over: it ends when three players in a row pass after a call.</source>
        <translation>叫牌已经结束：一个叫品之后连续三家不叫，叫牌即告结束。</translation>
    </message>
    <message>
        <source>A bid must be higher than the last one: at a higher level, or at the same level and later in the order ♣ ♦ ♥ ♠ NT.</source>
        <translation>叫品必须高于上一个：阶数更高，或阶数相同而按♣ ♦ ♥ ♠ NT 的顺序更靠后。</translation>
    </message>
    <message>
        <source>Only an opponent&apos;s bid can be doubled, and nobody has bid yet.</source>
        <translation>只能加倍对方的叫品，而现在还没有人开叫。</translation>
    </message>
    <message>
        <source>Only an opponent&apos;s bid can be doubled, and the last bid is your side&apos;s.</source>
        <translation>只能加倍对方的叫品，而最后一个叫品是己方的。</translation>
    </message>
    <message>
        <source>A bid can be doubled only once, and the last one has been.</source>
        <translation>一个叫品只能加倍一次，最后一个叫品已被加倍。</translation>
    </message>
    <message>
        <source>You can redouble only when an opponent has doubled your side&apos;s last bid.</source>
        <translation>只有己方最后的叫品被对方加倍，才能再加倍。</translation>
    </message>
    <message>
        <source>Standard American Yellow Card</source>
        <translation>标准美国黄卡体系（SAYC）</translation>
    </message>
    <message>
        <source>Opening bids</source>
        <translation>开叫</translation>
    </message>
    <message>
        <source>After {calls}</source>
        <translation>{calls}之后</translation>
    </message>
    <message>
        <source>High cards</source>
        <translation>大牌点</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长套点</translation>
    </message>
    <message>
        <source>To bid a suit, add 1 for each card of a suit after its fourth.</source>
        <translation>叫花色时，每门花色从第五张起每张加1点。</translation>
    </message>
    <message>
        <source>With a fit</source>
        <translation>有配合时</translation>
    </message>
    <message>
        <source>Add instead 1 for a doubleton, 2 for a singleton, 3 for a void, and 1 for each trump after the fifth.</source>
        <translation>改为双张加1点、单张加2点、缺门加3点，将牌从第六张起每张加1点。</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>联手</translation>
    </message>
    <message>
        <source>25 for 3NT, 26 for 4♥ or 4♠, 29 for 5♣ or 5♦, 33 for a small slam, 37 for a grand slam.</source>
        <translation>3NT需25点，4♥或4♠需26点，5♣或5♦需29点，小满贯33点，大满贯37点。</translation>
    </message>
    <message>
        <source>Counting points</source>
        <translation>计点</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开叫</translation>
    </message>
    <message>
        <source>Strong 2♣</source>
        <translation>强2♣</translation>
    </message>
    <message>
        <source>Weak two</source>
        <translation>弱二</translation>
    </message>
    <message>
        <source>Pre-empt</source>
        <translation>阻击叫</translation>
    </message>
    <message>
        <source>New suit</source>
        <translation>新花</translation>
    </message>
    <message>
        <source>Rebid</source>
        <translation>再叫原花色</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>加叫</translation>
    </message>
    <message>
        <source>Limit raise</source>
        <translation>限制性加叫</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>示选</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>逆叫</translation>
    </message>
    <message>
        <source>Jump shift</source>
        <translation>跳叫新花</translation>
    </message>
    <message>
        <source>Competing</source>
        <translation>竞叫</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>止叫</translation>
    </message>
    <message>
        <source>Game try</source>
        <translation>进局试探</translation>
    </message>
    <message>
        <source>Fourth suit</source>
        <translation>第四花色逼叫</translation>
    </message>
    <message>
        <source>Stayman</source>
        <translation>斯台曼</translation>
    </message>
    <message>
        <source>Answer to Stayman</source>
        <translation>答叫斯台曼</translation>
    </message>
    <message>
        <source>No four-card major</source>
        <translation>无四张高花</translation>
    </message>
    <message>
        <source>Jacoby transfer</source>
        <translation>雅各比转移叫</translation>
    </message>
    <message>
        <source>Completes the transfer</source>
        <translation>接受转移</translation>
    </message>
    <message>
        <source>Super-accept</source>
        <translation>超转移</translation>
    </message>
    <message>
        <source>Relay to a minor</source>
        <translation>低花接力叫</translation>
    </message>
    <message>
        <source>Choice of games</source>
        <translation>选择成局定约</translation>
    </message>
    <message>
        <source>Jacoby 2NT</source>
        <translation>雅各比2NT</translation>
    </message>
    <message>
        <source>Singleton or void</source>
        <translation>单张或缺门</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待叫</translation>
    </message>
    <message>
        <source>Feature ask</source>
        <translation>问特征</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Overcall</source>
        <translation>争叫</translation>
    </message>
    <message>
        <source>Weak jump overcall</source>
        <translation>弱跳争叫</translation>
    </message>
    <message>
        <source>Balancing</source>
        <translation>平衡叫</translation>
    </message>
    <message>
        <source>Michaels cue bid</source>
        <translation>迈克尔斯扣叫</translation>
    </message>
    <message>
        <source>Minor ask</source>
        <translation>问低花</translation>
    </message>
    <message>
        <source>Unusual 2NT</source>
        <translation>不寻常2NT</translation>
    </message>
    <message>
        <source>Cue bid</source>
        <translation>扣叫</translation>
    </message>
    <message>
        <source>Cue-bid raise</source>
        <translation>扣叫加叫</translation>
    </message>
    <message>
        <source>Jordan 2NT</source>
        <translation>乔丹2NT</translation>
    </message>
    <message>
        <source>Takeout double</source>
        <translation>技术性加倍</translation>
    </message>
    <message>
        <source>Negative double</source>
        <translation>否定性加倍</translation>
    </message>
    <message>
        <source>Penalty double</source>
        <translation>惩罚性加倍</translation>
    </message>
    <message>
        <source>Lead-directing double</source>
        <translation>指示首攻的加倍</translation>
    </message>
    <message>
        <source>Penalty pass</source>
        <translation>罚放</translation>
    </message>
    <message>
        <source>Shows strength</source>
        <translation>显示实力</translation>
    </message>
    <message>
        <source>Blackwood</source>
        <translation>黑木问叫</translation>
    </message>
    <message>
        <source>Gerber</source>
        <translation>格伯问叫</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答叫</translation>
    </message>
    <message>
        <source>King ask</source>
        <translation>问K</translation>
    </message>
    <message>
        <source>Quantitative</source>
        <translation>示量叫</translation>
    </message>
    <message>
        <source>Control bid</source>
        <translation>扣叫控制</translation>
    </message>
    <message>
        <source>Slam try</source>
        <translation>满贯试探</translation>
    </message>
    <message>
        <source>forces partner to answer, whatever the suit</source>
        <translation>与草花无关，同伴必须应叫</translation>
    </message>
    <message>
        <source>asks for game with help in {suit}</source>
        <translation>请同伴在{suit}有帮助时进局</translation>
    </message>
    <message>
        <source>says nothing of that suit</source>
        <translation>与所叫花色无关</translation>
    </message>
    <message>
        <source>asks for a four-card major</source>
        <translation>询问四张高花</translation>
    </message>
    <message>
        <source>asks partner to bid {suit}</source>
        <translation>要求同伴叫{suit}</translation>
    </message>
    <message>
        <source>asks for 3♣, to pass it or bid 3♦</source>
        <translation>要求同伴叫3♣，然后不叫或改叫3♦</translation>
    </message>
    <message>
        <source>asks partner to bid the major with three</source>
        <translation>请同伴有三张支持时改叫高花</translation>
    </message>
    <message>
        <source>leaves room for partner to describe the hand</source>
        <translation>留出空间让同伴描述牌情</translation>
    </message>
    <message>
        <source>asks for a side honour with a good hand</source>
        <translation>请同伴高限时叫出有大牌的边花</translation>
    </message>
    <message>
        <source>asks for partner&apos;s minor</source>
        <translation>询问同伴的低花</translation>
    </message>
    <message>
        <source>asks partner to describe the hand</source>
        <translation>请同伴继续描述牌情</translation>
    </message>
    <message>
        <source>asks for partner&apos;s best suit</source>
        <translation>请同伴叫出最好的花色</translation>
    </message>
    <message>
        <source>asks for a {suit} lead</source>
        <translation>要求首攻{suit}</translation>
    </message>
    <message>
        <source>asks for aces</source>
        <translation>询问A的个数</translation>
    </message>
    <message>
        <source>asks for kings</source>
        <translation>询问K的个数</translation>
    </message>
    <message>
        <source>invites a slam</source>
        <translation>邀请满贯</translation>
    </message>
    <message>
        <source>suggests a slam</source>
        <translation>有满贯兴趣</translation>
    </message>
    <message>
        <source>up to {count} points</source>
        <translation>至多{count}点</translation>
    </message>
    <message>
        <source>the ace, king or shortness in {suit}</source>
        <translation>{suit}有A、K或单缺</translation>
    </message>
    <message>
        <source>two quick {suit} losers</source>
        <translation>{suit}有两个快速输张</translation>
    </message>
    <message>
        <source>Content to play here</source>
        <translation>就打这个定约</translation>
    </message>
    <message>
        <source>Declines the invitation</source>
        <translation>不接受邀请</translation>
    </message>
    <message>
        <source>Against the system: the auction is forcing</source>
        <translation>违背体系：现在是逼叫</translation>
    </message>
    <message>
        <source>at most {count} {suit}</source>
        <translation>至多{count}张{suit}</translation>
    </message>
    <message>
        <source>Other suits</source>
        <translation>其他花色</translation>
    </message>
    <message>
        <source>Where this card shows one suit, the others are bid in the same way.</source>
        <translation>本卡只举一门花色为例之处，其他花色叫法相同。</translation>
    </message>
    <message>
        <source>Honours</source>
        <translation>大牌</translation>
    </message>
    <message>
        <source>Lead the top of a sequence, and the ace from ace and king.</source>
        <translation>连张攻顶张，AK攻A。</translation>
    </message>
    <message>
        <source>Small cards</source>
        <translation>小牌</translation>
    </message>
    <message>
        <source>Lead the fourth highest, the lowest of three, or the higher of two. At no-trumps, lead the top of three small.</source>
        <translation>长四首攻，三张攻最小，双张攻大。对无将定约，三张小牌攻顶张。</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>A high card encourages partner&apos;s lead. On declarer&apos;s, it shows an even number.</source>
        <translation>同伴出牌时，跟大表示欢迎；庄家出牌时，跟大表示偶数张。</translation>
    </message>
    <message>
        <source>Leads and signals</source>
        <translation>首攻与信号</translation>
    </message>
    <message>
        <source>no four-card major</source>
        <translation>无四张高花</translation>
    </message>
    <message>
        <source>3+ in each other suit</source>
        <translation>其他三门各3+张</translation>
    </message>
    <message>
        <source>no short suit</source>
        <translation>无单缺</translation>
    </message>
    <message>
        <source>Ace 4, king 3, queen 2, jack 1. No-trumps, doubles, pre-empts and one-level overcalls count these alone.</source>
        <translation>A 4点，K 3点，Q 2点，J 1点。无将、加倍、阻击叫和一阶争叫只计大牌点。</translation>
    </message>
    <message>
        <source>Have 12 in high cards, or 10 if they and your two longest suits make 20.</source>
        <translation>需12个大牌点；或10点以上，且加上两门最长花色的张数达到20。</translation>
    </message>
</context>
<context>
    <name>Blackjack</name>
    <message>
        <source>Get closer to 21 than the dealer without going over. Picture cards count 10, and an ace 1 or 11. Hit takes a card, Stand stops, and Double doubles the bet for one last card. Split plays a pair as two hands. The dealer draws to 17. Insurance is a side bet that the dealer has blackjack.</source>
        <translation>点数比庄家更接近21点且不超过即获胜。J、Q、K算10点，A算1点或11点。“要牌”再拿一张，“停牌”不再拿牌，“加倍”把赌注翻倍并只再拿一张，“分牌”把一对拆成两手。庄家不到17点必须要牌。“保险”是另外押庄家有黑杰克。</translation>
    </message>
    <message>
        <source>Bet {chips} More</source>
        <translation>下注{chips}</translation>
    </message>
    <message>
        <source>There is no bet to repeat yet.</source>
        <translation>还没有可以重复的赌注。</translation>
    </message>
    <message>
        <source>A new game, with fresh chips. Undo brings the last one back.</source>
        <translation>已开始新游戏，筹码已重置。点“撤销”可回到刚才的游戏。</translation>
    </message>
    <message>
        <source>Deal, or clear the bet first.</source>
        <translation>请发牌，或先清除赌注。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Repeat Bet</source>
        <translation>重复下注</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>Take a Fresh Bankroll</source>
        <translation>领取新筹码</translation>
    </message>
    <message>
        <source>More Chips</source>
        <translation>再拿筹码</translation>
    </message>
    <message>
        <source>Play More Hands at Once</source>
        <translation>同时玩更多手</translation>
    </message>
    <message>
        <source>Wait for the cards, or click to hurry them.</source>
        <translation>请等牌发完，或点击以跳过动画。</translation>
    </message>
    <message>
        <source>The next round has a new shoe. {betting}</source>
        <translation>下一局换新牌靴。{betting}</translation>
    </message>
    <message>
        <source>{name} plays…</source>
        <translation>{name}正在行动…</translation>
    </message>
    <message>
        <source>Even Money is a sure win of 1 to 1. Play on for 3 to 2, or a push.</source>
        <translation>“先赔1:1”稳赢一倍；继续比牌则可能赢3:2，也可能平局。</translation>
    </message>
    <message>
        <source>The dealer shows an ace. Insuring all your hands costs {chips}.</source>
        <translation>庄家明牌是A。为你的每一手都买保险，共需{chips}。</translation>
    </message>
    <message>
        <source>The dealer shows an ace. Insurance costs half your bet, and pays 2 to 1.</source>
        <translation>庄家的明牌是A。保险需要一半赌注，赔率2:1。</translation>
    </message>
    <message>
        <source>Hand {number} of {count}: {total} against {card}</source>
        <translation>第{number}手（共{count}手）：{total}点，庄家明牌{card}</translation>
    </message>
    <message>
        <source>You are out of chips. Take a fresh bankroll to play on.</source>
        <translation>筹码用完了。领取新筹码即可继续。</translation>
    </message>
    <message>
        <source>Click chips to bet. {limits}.</source>
        <translation>点击筹码下注。{limits}。</translation>
    </message>
    <message>
        <source>Your bet is {chips} on each hand. Add chips, or click Deal.</source>
        <translation>每一手下注{chips}。可以再加筹码，或点击“发牌”。</translation>
    </message>
    <message>
        <source>You have bet all your chips. Click Deal.</source>
        <translation>你已押上全部筹码。请点击“发牌”。</translation>
    </message>
    <message>
        <source>Your bet is {chips}. Add chips, or click Deal.</source>
        <translation>已下注{chips}。可继续加筹码，或点击“发牌”。</translation>
    </message>
    <message>
        <source>Repeat your bet of {chips}, or click chips for a new one.</source>
        <translation>可重复下注{chips}，或点击筹码重新下注。</translation>
    </message>
    <message>
        <source>Click chips to bet, then Deal.</source>
        <translation>点击筹码下注，然后点击“发牌”。</translation>
    </message>
    <message>
        <source>The dealer deals…</source>
        <translation>庄家正在发牌…</translation>
    </message>
    <message>
        <source>Your move: {total} against {card}</source>
        <translation>轮到你：{total}点，庄家明牌{card}</translation>
    </message>
    <message>
        <source>Follows the Chart</source>
        <translation>按策略表</translation>
    </message>
    <message>
        <source>How Auto-play Plays</source>
        <translation>自动游戏的打法</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>操作(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Trainer</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>Auto-play follows the chart. Click it to take over.</source>
        <translation>自动游戏正在按策略表打。再点一次即可接手。</translation>
    </message>
    <message>
        <source>Auto-play draws to 17, and ignores the chart. Click it to take over.</source>
        <translation>自动出牌只会要牌到17点，不按策略表。再次点击即可接手。</translation>
    </message>
    <message>
        <source>There are no cards on the table to print.</source>
        <translation>桌上没有可打印的牌。</translation>
    </message>
    <message>
        <source>Choose your move.</source>
        <translation>请选择你的打法。</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>弃牌</translation>
    </message>
    <message>
        <source>Shoe</source>
        <translation>牌靴</translation>
    </message>
    <message>
        <source>The cut card. When it comes out, the round is the shoe&apos;s last.</source>
        <translation>切牌卡。它一出现，本局就是这靴牌的最后一局。</translation>
    </message>
    <message>
        <source>Check Shoe</source>
        <translation>验证牌靴</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Click to check that the dealer is honest.</source>
        <translation>点击可以验证庄家没有作弊。</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <translation>已投降</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>下注</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>筹码</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>黑杰克</translation>
    </message>
    <message>
        <source>Bust {total}</source>
        <translation>爆牌{total}</translation>
    </message>
    <message>
        <source>{low} or {high}</source>
        <translation>{low}或{high}</translation>
    </message>
    <message>
        <source>Even Money</source>
        <translation>先赔1:1</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>继续比牌</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>要牌</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>停牌</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分牌</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>投降</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>买保险</translation>
    </message>
    <message>
        <source>No Insurance</source>
        <translation>不买保险</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>庄家</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Hand {number}</source>
        <translation>第{number}手</translation>
    </message>
    <message>
        <source>{name}, hand {number}</source>
        <translation>{name}的第{number}手</translation>
    </message>
    <message>
        <source>Bet {chips}</source>
        <translation>赌注{chips}</translation>
    </message>
    <message>
        <source>1 Hand</source>
        <translation>1手</translation>
    </message>
    <message>
        <source>{count} Hands</source>
        <translation>{count}手</translation>
    </message>
    <message>
        <source>Bets {low} to {high}</source>
        <translation>限额{low}至{high}</translation>
    </message>
    <message>
        <source>Bets from {low}</source>
        <translation>最低下注{low}</translation>
    </message>
    <message>
        <source>Chips {chips}</source>
        <translation>筹码{chips}</translation>
    </message>
    <message>
        <source>Blackjack! You win {chips}</source>
        <translation>黑杰克！你赢了{chips}</translation>
    </message>
    <message>
        <source>You win {chips}</source>
        <translation>你赢了{chips}</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>You lose {chips}</source>
        <translation>你输了{chips}</translation>
    </message>
    <message>
        <source>Bust: you lose {chips}</source>
        <translation>爆牌，你输了{chips}</translation>
    </message>
    <message>
        <source>You give up {chips}</source>
        <translation>投降，你输了{chips}</translation>
    </message>
    <message>
        <source>You break even</source>
        <translation>不输不赢</translation>
    </message>
    <message>
        <source>a fresh bankroll</source>
        <translation>领取新筹码</translation>
    </message>
    <message>
        <source>You sit down with {chips} chips.</source>
        <translation>你带着{chips}筹码入座。</translation>
    </message>
    <message>
        <source>You move to another table.</source>
        <translation>你换了一张牌桌。</translation>
    </message>
    <message>
        <source>The shoe is empty: the discards are shuffled.</source>
        <translation>牌靴已空，重洗弃牌。</translation>
    </message>
    <message>
        <source>A new shoe, with fingerprint {start}</source>
        <translation>新的一靴牌，指纹 {start}</translation>
    </message>
    <message>
        <source>The shoe ends. Its seed was {start}</source>
        <translation>这靴牌结束，种子是 {start}</translation>
    </message>
    <message>
        <source>The top card is burnt, unseen.</source>
        <translation>销掉最上面的一张牌，不亮牌。</translation>
    </message>
    <message>
        <source>Dealer takes a card face down.</source>
        <translation>庄家拿到一张暗牌。</translation>
    </message>
    <message>
        <source>Dealer gets {card}.</source>
        <translation>庄家拿到{card}。</translation>
    </message>
    <message>
        <source>You get {card}.</source>
        <translation>你拿到{card}。</translation>
    </message>
    <message>
        <source>Dealer peeks: no blackjack.</source>
        <translation>庄家查看暗牌：不是黑杰克。</translation>
    </message>
    <message>
        <source>You choose {move}.</source>
        <translation>你选择{move}。</translation>
    </message>
    <message>
        <source>Dealer turns over {card}.</source>
        <translation>庄家翻开{card}。</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>第{number}局</translation>
    </message>
    <message>
        <source>Insurance {net}</source>
        <translation>保险{net}</translation>
    </message>
</context>
<context>
    <name>Bridge</name>
    <message>
        <source>N E S W</source>
        <translation>北 东 南 西</translation>
    </message>
    <message>
        <source>{count} pts</source>
        <translation>{count}点</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>board {number}</source>
        <translation>第{number}副</translation>
    </message>
    <message>
        <source>boards {numbers}</source>
        <translation>第{numbers}副</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>{seat} Always Deals</source>
        <translation>始终由{seat}发牌</translation>
    </message>
    <message>
        <source>Each Seat Deals in Turn</source>
        <translation>各家轮流发牌</translation>
    </message>
    <message>
        <source>Open room</source>
        <translation>开室</translation>
    </message>
    <message>
        <source>Closed room</source>
        <translation>闭室</translation>
    </message>
    <message>
        <source>Also without one: {numbers}.</source>
        <translation>同样没有的还有第{numbers}副。</translation>
    </message>
    <message>
        <source>1 pt</source>
        <translation>1点</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <translation>第{number}副</translation>
    </message>
    <message>
        <source>Dealer {seat}</source>
        <translation>{seat}发牌</translation>
    </message>
    <message>
        <source>None vul.</source>
        <translation>双方无局</translation>
    </message>
    <message>
        <source>N–S vul.</source>
        <translation>南北有局</translation>
    </message>
    <message>
        <source>E–W vul.</source>
        <translation>东西有局</translation>
    </message>
    <message>
        <source>Both vul.</source>
        <translation>双方有局</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>不叫</translation>
    </message>
    <message>
        <source>Dbl</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Rdbl</source>
        <translation>再加倍</translation>
    </message>
    <message>
        <source>Passed out</source>
        <translation>四家不叫</translation>
    </message>
    <message>
        <source>{contract} by {declarer}</source>
        <translation>{declarer}主打{contract}</translation>
    </message>
    <message>
        <source>Par {score}: {contracts}</source>
        <translation>平衡分{score}：{contracts}</translation>
    </message>
    <message>
        <source>Par {score}</source>
        <translation>平衡分{score}</translation>
    </message>
    <message>
        <source>NS</source>
        <translation>南北</translation>
    </message>
    <message>
        <source>EW</source>
        <translation>东西</translation>
    </message>
    <message>
        <source>The computer’s auction</source>
        <translation>电脑的叫牌</translation>
    </message>
    <message>
        <source>N–S</source>
        <translation>南北</translation>
    </message>
    <message>
        <source>E–W</source>
        <translation>东西</translation>
    </message>
</context>
<context>
    <name>BridgeGuide</name>
    <message>
        <source>Win tricks with your partner</source>
        <translation>和同伴一起赢墩</translation>
    </message>
    <message>
        <source>You are South, and North is your partner. Everyone has 13 cards. One player leads a card, and the others play one each, clockwise: that is a trick. You must play the suit that was led if you can. The highest card of that suit wins, aces high, and its owner leads to the next trick.</source>
        <translation>你坐南，北家是你的同伴。每人13张牌。一家先出一张，其余三家按顺时针各跟一张，这就是一墩。手里有领出的花色就必须跟出。这门花色里最大的牌赢得这一墩（A最大），并由赢家领出下一墩。</translation>
    </message>
    <message>
        <source>The highest diamond wins</source>
        <translation>最大的方块赢墩</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>将牌</translation>
    </message>
    <message>
        <source>One suit may be trumps. If you have no card of the suit that was led, you may play any card, and a trump beats all the other suits. In no trumps (NT), no suit has that power.</source>
        <translation>可以有一门花色是将牌。手里没有领出的花色时，可以出任何一张牌，而将牌大过其他所有花色。打无将（NT）时没有将牌。</translation>
    </message>
    <message>
        <source>Spades are trumps: the two wins</source>
        <translation>黑桃是将牌：小2赢墩</translation>
    </message>
    <message>
        <source>Bid for the contract</source>
        <translation>叫牌决定定约</translation>
    </message>
    <message>
        <source>Before the play, each in turn bids or passes. A bid names the trumps, and promises that your side will take six tricks and that many more: 1♥ is seven tricks with hearts as trumps, and 3NT is nine with none. Each bid must be higher than the last: a larger number, or the same number and later in the order ♣ ♦ ♥ ♠ NT. After three passes, the last bid is the contract. You may also double (X) the opponents’ bid, which raises the stakes, and they may redouble (XX).</source>
        <translation>打牌之前，四家轮流叫牌或不叫。叫牌就是提出将牌，并承诺己方能拿到六墩再加所叫的数目：1♥是以红心为将牌拿七墩，3NT是无将拿九墩。后叫的必须高过前一个：数字更大，或者数字相同而在♣ ♦ ♥ ♠ NT 的顺序里更靠后。连续三家不叫，最后一个叫品就是定约。你还可以对对方的叫品加倍（X）来加大输赢，对方可以再加倍（XX）。</translation>
    </message>
    <message>
        <source>Count your points</source>
        <translation>数一数牌点</translation>
    </message>
    <message>
        <source>4 points</source>
        <translation>4点</translation>
    </message>
    <message>
        <source>3 points</source>
        <translation>3点</translation>
    </message>
    <message>
        <source>2 points</source>
        <translation>2点</translation>
    </message>
    <message>
        <source>Every call tells partner something</source>
        <translation>每个叫品都在告诉同伴信息</translation>
    </message>
    <message>
        <source>All four of you bid by one system, Standard American, and you need not learn it first. Point at any call, in the bidding box or in the auction, to read what it means. A blue dot marks a call that does not mean the suit it names. Hint gives the computer’s call or card, and says why.</source>
        <translation>四家都用同一套体系：美国标准黄卡。不必先学会它：把鼠标指向叫牌盒或叫牌过程里的任何叫品，就能看到它的含义。带蓝点的叫品是约定叫，并不表示所叫的花色。“提示”会给出电脑的叫品或出牌，并说明理由。</translation>
    </message>
    <message>
        <source>Declarer and dummy</source>
        <translation>庄家和明手</translation>
    </message>
    <message>
        <source>Of the side that wins the auction, whoever first named its suit is declarer. The player on declarer’s left leads. Then declarer’s partner, the dummy, lays their cards face up, and declarer plays both hands, each in its turn. When your side has the contract, you always play it. As a start: draw the opponents’ trumps, then take your high cards. In defence, lead the top of touching high cards, or a low card from a long suit.</source>
        <translation>得到定约的一方中，先叫出这门花色的人是庄家。庄家左手的一家首攻，随后庄家的同伴（明手）把牌摊开，两手牌都由庄家按次序来出。只要是你方的定约，总是由你来打。入门的打法：先调光对方的将牌，再兑现大牌。防守时，首攻连张大牌中最大的一张，或者长套里的小牌。</translation>
    </message>
    <message>
        <source>Lead the king</source>
        <translation>首攻K</translation>
    </message>
    <message>
        <source>Lead the fourth highest</source>
        <translation>首攻长四</translation>
    </message>
    <message>
        <source>Games and slams</source>
        <translation>成局和满贯</translation>
    </message>
    <message>
        <source>A contract that is made scores 20 for each trick after the sixth in ♣ or ♦, and 30 in ♥, ♠ or NT, with 10 more for NT, and a bonus of 50. If you bid and make a game (3NT, 4♥, 4♠, 5♣ or 5♦, or higher), the bonus is 300 instead. That takes about 25 points between you. A slam, bid at six or seven, adds 500 or 1,000. Each trick that you fall short gives the opponents 50. A side whose names are red in the auction is vulnerable: its game bonus is 500, its slams add 750 or 1,500, and each trick short costs 100.</source>
        <translation>打成定约后，六墩以上的每一墩，♣和♦得20分，♥、♠和 NT 得30分，NT 另加10分，再加50分奖分。叫到并打成一局（3NT、4♥、4♠、5♣、5♦或更高），奖分改为300分，这大约需要两人合计25点。叫到六阶或七阶并打成是满贯，另加500或1000分。每宕一墩，对方得50分。叫牌过程里名字是红色的一方为有局方：成局奖分是500，满贯另加750或1500，每宕一墩罚100。</translation>
    </message>
    <message>
        <source>Good cards are no advantage</source>
        <translation>拿到好牌并不占便宜</translation>
    </message>
    <message>
        <source>Each deal, called a board, is also played at another table, where a computer holds your cards. Only the difference between your score and its score counts, in International Match Points (IMPs): 20 is 1 IMP, 100 is 3, 250 is 6 and 500 is 11. Win more IMPs than you lose, and you win the match. After a board, Review shows what you could have done better, and Other Table what the computer did.</source>
        <translation>每一副牌在另一桌也要打一遍，那里由电脑拿着你的牌。只有你和它的得分之差才算数，并换算成国际比赛分（IMP）：差20分是1 IMP，100分是3，250分是6，500分是11。赢的 IMP 多于输的，就赢得比赛。每副牌打完，“复盘”会指出哪里可以打得更好，“另一桌”可以看电脑是怎么打的。</translation>
    </message>
    <message>
        <source>Points tell how strong a hand is. The pack has 40, and yours are shown under your cards. Open the bidding with about 12 or more. With 15 to 17 and a balanced hand (no suit shorter than two cards, and at most one that short), open 1NT. Otherwise open 1♥ or 1♠ if you have five of that suit, and if not, your longer of ♣ and ♦. If partner opens one of a suit, answer with 6 or more. Look for a suit in which you have eight cards together.</source>
        <translation>牌点表示一手牌的强弱。整副牌共40点，你的点数显示在手牌下方。大约12点以上就可以开叫。15至17点的均型牌（没有单张或缺门，最多一门双张）开叫1NT；否则，有五张♥或♠就开叫1♥或1♠，没有就开叫♣和♦中较长的一门。同伴开叫一阶花色后，有6点以上就要应叫。尽量找到两人合计八张的花色。</translation>
    </message>
</context>
<context>
    <name>BridgeHints</name>
    <message>
        <source>Play {card}.</source>
        <translation>出{card}。</translation>
    </message>
    <message>
        <source>Count first. Top tricks: {tops}; needed: {target}.</source>
        <translation>先数赢墩：现成的有{tops}墩，需要{target}墩。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>On likely deals, it takes {gain} more tricks than {rival} on average.</source>
        <translation>在可能的牌局中，它平均比出{rival}多得{gain}墩。</translation>
    </message>
    <message>
        <source>The contract can then be made on {share} of likely deals; after {rival}, on {other}.</source>
        <translation>这样出，在{share}的可能牌局中能完成定约；出{rival}则是{other}。</translation>
    </message>
    <message>
        <source>The contract can then be set on {share} of likely deals; after {rival}, on {other}.</source>
        <translation>这样出，在{share}的可能牌局中能击败定约；出{rival}则是{other}。</translation>
    </message>
    <message>
        <source>It is the only card that you may play.</source>
        <translation>只有这一张可以出。</translation>
    </message>
    <message>
        <source>The cards that you may play are all worth the same.</source>
        <translation>可出的牌都是等张，出哪张都一样。</translation>
    </message>
    <message>
        <source>The rest of the tricks are yours, however the cards lie.</source>
        <translation>无论牌怎样分布，剩下的墩都是你的。</translation>
    </message>
    <message>
        <source>Lead the top of touching honours: it promises the next one down.</source>
        <translation>连张大牌攻最大的一张，表示还有紧挨着的下一张。</translation>
    </message>
    <message>
        <source>Lead the top of the touching cards below your highest.</source>
        <translation>中间连张，攻连张中最大的一张。</translation>
    </message>
    <message>
        <source>From a long suit, lead the fourth highest.</source>
        <translation>长套攻第四大的牌（长四）。</translation>
    </message>
    <message>
        <source>From three cards, lead the lowest.</source>
        <translation>三张套攻最小的一张。</translation>
    </message>
    <message>
        <source>From three small cards, lead the highest: it denies an honour.</source>
        <translation>三张小牌攻最大的一张，表示没有大牌。</translation>
    </message>
    <message>
        <source>From two cards, lead the higher.</source>
        <translation>双张先攻大的一张。</translation>
    </message>
    <message>
        <source>It is your only card of the suit.</source>
        <translation>这是你这门花色的单张。</translation>
    </message>
    <message>
        <source>Against a trump contract, do not lead a low card from under an ace.</source>
        <translation>防守有将定约时，不要从A下面低引。</translation>
    </message>
    <message>
        <source>Lead the suit that partner has shown.</source>
        <translation>攻同伴叫过的花色。</translation>
    </message>
    <message>
        <source>Return the suit that partner led.</source>
        <translation>回攻同伴攻过的花色。</translation>
    </message>
    <message>
        <source>Go on with the suit that you led.</source>
        <translation>继续攻你攻过的花色。</translation>
    </message>
    <message>
        <source>Partner has none of this suit, and may be able to ruff.</source>
        <translation>同伴这门花色已经没有了，也许可以将吃。</translation>
    </message>
    <message>
        <source>A trump lead leaves declarer fewer trumps to ruff with.</source>
        <translation>攻将牌，可以减少庄家将吃的机会。</translation>
    </message>
    <message>
        <source>Draw trumps: the defenders still have some.</source>
        <translation>调将：防守方手里还有将牌。</translation>
    </message>
    <message>
        <source>Take a winner: the other side has no higher card of the suit.</source>
        <translation>兑现赢张：对方这门花色没有更大的牌。</translation>
    </message>
    <message>
        <source>Drive out the defenders&apos; high cards, to make yours good.</source>
        <translation>顶出防守方的大牌，把自己的牌做大。</translation>
    </message>
    <message>
        <source>Lead towards the honours opposite, so that a defender must play before them.</source>
        <translation>朝对面的大牌出牌，让一位防守人先出。</translation>
    </message>
    <message>
        <source>Lead an honour for a finesse against the next player.</source>
        <translation>出大牌，飞下家。</translation>
    </message>
    <message>
        <source>Give up a trick in this suit, to set up its long cards.</source>
        <translation>先送一墩，树立这门长套。</translation>
    </message>
    <message>
        <source>Your other hand has none of this suit, and can ruff it.</source>
        <translation>另一手没有这门花色，可以将吃。</translation>
    </message>
    <message>
        <source>Second hand plays low: your side also plays last.</source>
        <translation>第二家出小：最后出牌的是你方。</translation>
    </message>
    <message>
        <source>Cover an honour with an honour, to promote your side&apos;s lower cards.</source>
        <translation>大牌盖大牌，可以提升你方较小的牌。</translation>
    </message>
    <message>
        <source>Third hand plays high, and no higher than is needed.</source>
        <translation>第三家出大，够用就行。</translation>
    </message>
    <message>
        <source>Finesse: play the defender before you for the missing high card.</source>
        <translation>飞牌：赌缺的那张大牌在上家手里。</translation>
    </message>
    <message>
        <source>Go for the trick with the lowest card that will do.</source>
        <translation>用够大的最小一张去赢这一墩。</translation>
    </message>
    <message>
        <source>Take the trick now.</source>
        <translation>现在就拿下这一墩。</translation>
    </message>
    <message>
        <source>Hold up: let this trick go, and keep your high card.</source>
        <translation>忍让：放过这一墩，留着大牌。</translation>
    </message>
    <message>
        <source>Your side is winning the trick already.</source>
        <translation>这一墩你方已经大了。</translation>
    </message>
    <message>
        <source>You cannot win the trick, so play low.</source>
        <translation>这一墩赢不了，跟小牌。</translation>
    </message>
    <message>
        <source>You have none of the suit led, so you can ruff.</source>
        <translation>你没有领出的花色，可以将吃。</translation>
    </message>
    <message>
        <source>Throw the card that you are least likely to need.</source>
        <translation>垫掉最用不着的牌。</translation>
    </message>
    <message>
        <source>A high spot card asks partner to go on with the suit.</source>
        <translation>跟较大的小牌，欢迎同伴续攻这门花色。</translation>
    </message>
    <message>
        <source>Your lowest card does not encourage partner to go on with the suit.</source>
        <translation>跟最小的牌，表示不欢迎同伴续攻。</translation>
    </message>
    <message>
        <source>High and then low shows partner an even number of the suit.</source>
        <translation>先大后小，告诉同伴这门花色是偶数张。</translation>
    </message>
    <message>
        <source>Your lowest card first shows partner an odd number of the suit.</source>
        <translation>先跟最小的牌，告诉同伴这门花色是奇数张。</translation>
    </message>
    <message>
        <source>On likely deals, no other card is clearly better.</source>
        <translation>在可能的牌局中，没有明显更好的牌。</translation>
    </message>
    <message>
        <source>Overtake, so that this hand can have the lead.</source>
        <translation>超拿，让这一手取得出牌权。</translation>
    </message>
    <message>
        <source>Beat the best card so far, and keep your higher one for later.</source>
        <translation>盖过目前最大的牌，把更大的留到以后。</translation>
    </message>
    <message>
        <source>Cross to a winner in your other hand.</source>
        <translation>用另一手的赢张过手。</translation>
    </message>
</context>
<context>
    <name>BridgeMatch</name>
    <message>
        <source>The auction</source>
        <translation>叫牌过程</translation>
    </message>
    <message>
        <source>Bidding box</source>
        <translation>叫牌盒</translation>
    </message>
    <message>
        <source>Click the gold button for {call}, or choose another.</source>
        <translation>点金色按钮确认{call}，或另选一个。</translation>
    </message>
    <message>
        <source>Your call. Click one in the bidding box.</source>
        <translation>轮到你叫牌：请在叫牌盒里点一个叫品。</translation>
    </message>
    <message>
        <source>Your call. Click one to see what it means.</source>
        <translation>轮到你叫牌：点一个叫品，先看它的含义。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>&amp;Make the Call: {call}</source>
        <translation>确认叫品(&amp;M)：{call}</translation>
    </message>
    <message>
        <source>&amp;Pass</source>
        <translation>不叫(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Double or Redouble</source>
        <translation>加倍或再加倍(&amp;D)</translation>
    </message>
    <message>
        <source>Next Bid at Level &amp;{level}</source>
        <translation>{level}阶的下一个叫品(&amp;{level})</translation>
    </message>
    <message>
        <source>Works out where the cards are likely to lie.</source>
        <translation>会推断各张牌可能在哪一家。</translation>
    </message>
    <message>
        <source>Thinks longest, and still sees only its hand and dummy.</source>
        <translation>想得最深，但仍然只看自己的牌和明手。</translation>
    </message>
    <message>
        <source>Perfect defence: your opponents see all the cards when they defend</source>
        <translation>完美防守：对手防守时看得见所有的牌</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>副数</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>你的牌</translation>
    </message>
    <message>
        <source>The other table, where a computer held your cards. Step through it.</source>
        <translation>这是另一桌，由电脑拿着你的牌。可以一步一步地看。</translation>
    </message>
    <message>
        <source>Waiting for the other table, which is at trick {number}…</source>
        <translation>正在等另一桌，那里打到第{number}墩…</translation>
    </message>
    <message>
        <source>The contract is {contract}. Click a card to lead.</source>
        <translation>定约：{contract}。请点一张牌首攻。</translation>
    </message>
    <message>
        <source>Lead from {seat}’s hand: click a card there.</source>
        <translation>由{seat}家领出：请点那手牌里的一张。</translation>
    </message>
    <message>
        <source>Play from {seat}’s hand. The suit led is {suit}.</source>
        <translation>请出{seat}家的牌。领出的花色是{suit}。</translation>
    </message>
    <message>
        <source>Your side takes every trick that is left.</source>
        <translation>剩下的墩都是你方的。</translation>
    </message>
    <message>
        <source>Click a row of the score sheet to review that board.</source>
        <translation>点记分表的一行，可以复盘那一副。</translation>
    </message>
    <message>
        <source>Everyone bids Standard American. At another table a computer holds your cards: score more than it does.</source>
        <translation>四家都用美国标准叫牌法。另一桌由电脑拿着你的牌：争取比它得分多。</translation>
    </message>
    <message>
        <source>Still playing…</source>
        <translation>还在打…</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>本桌</translation>
    </message>
    <message>
        <source>Other table</source>
        <translation>另一桌</translation>
    </message>
    <message>
        <source>Bidding: {better} rather than {played}</source>
        <translation>叫牌：宜{better}，而非{played}</translation>
    </message>
    <message>
        <source>Trick {number}: {better} rather than {played}</source>
        <translation>第{number}墩：宜出{better}，而非{played}</translation>
    </message>
    <message>
        <source>Your call was {made}, and the computer’s is {call}</source>
        <translation>你的叫品是{made}，电脑的是{call}</translation>
    </message>
    <message>
        <source>You played {played}, and {better} was better. {reason}</source>
        <translation>你出了{played}，出{better}更好。{reason}</translation>
    </message>
    <message>
        <source>The cards come from a seed that is fixed before the deal. Its SHA-256 fingerprint shows from the start, and the seed when the board is over. In Deal, the Bridge preset then gives the same hands from it, as board 1.</source>
        <translation>牌来自发牌前就已确定的种子。它的 SHA-256 指纹一开始就显示，种子在这副牌结束后公开。在“发牌”里选“桥牌”预设并输入这个种子，第1副就是同样的四手牌。</translation>
    </message>
    <message>
        <source>You chose perfect defence: your opponents see all the cards when they defend.</source>
        <translation>你选了完美防守：对手防守时看得见所有的牌。</translation>
    </message>
    <message>
        <source>Next Trick</source>
        <translation>下一墩</translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>下一副</translation>
    </message>
    <message>
        <source>A&amp;uction</source>
        <translation>叫牌过程(&amp;U)</translation>
    </message>
    <message>
        <source>This is for during the play.</source>
        <translation>打牌期间才能使用。</translation>
    </message>
    <message>
        <source>Look at the bidding again</source>
        <translation>再看一遍叫牌过程</translation>
    </message>
    <message>
        <source>&amp;Call</source>
        <translation>叫牌(&amp;C)</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>新比赛</translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation>庄家</translation>
    </message>
    <message>
        <source>IMPs</source>
        <translation>IMP</translation>
    </message>
    <message>
        <source>Small slam!</source>
        <translation>小满贯！</translation>
    </message>
    <message>
        <source>Your partner is declarer, so you take {seat}’s seat and play both hands. Your own cards are dummy, at the top.</source>
        <translation>同伴是庄家，所以你换到{seat}家的位置，打两手牌。你原来的牌是明手，在上方。</translation>
    </message>
    <message>
        <source>Grand slam!</source>
        <translation>大满贯！</translation>
    </message>
    <message>
        <source>Other Ta&amp;ble</source>
        <translation>另一桌(&amp;B)</translation>
    </message>
    <message>
        <source>Step through what the computer did with your cards</source>
        <translation>一步一步地看电脑怎样打你的牌</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>本桌</translation>
    </message>
    <message>
        <source>There</source>
        <translation>另一桌</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1点</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比赛场数</translation>
    </message>
    <message>
        <source>IMPs a board</source>
        <translation>每副 IMP</translation>
    </message>
    <message>
        <source>Best board</source>
        <translation>最好的一副</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>已打副数</translation>
    </message>
    <message>
        <source>IMPs so far</source>
        <translation>累计 IMP</translation>
    </message>
    <message>
        <source>{count} Boards</source>
        <translation>{count}副</translation>
    </message>
    <message>
        <source>Board {number} of {count}</source>
        <translation>第{number}/{count}副</translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation>{count}点</translation>
    </message>
    <message>
        <source>{count} IMPs</source>
        <translation>{count} IMP</translation>
    </message>
    <message>
        <source>{count} IMP</source>
        <translation>{count} IMP</translation>
    </message>
    <message>
        <source>No IMPs either way</source>
        <translation>这副打平</translation>
    </message>
    <message>
        <source>{side} win {imps}</source>
        <translation>{side}赢{imps}</translation>
    </message>
    <message>
        <source>You win {imps}</source>
        <translation>你方赢{imps}</translation>
    </message>
    <message>
        <source>You lose {imps}</source>
        <translation>你方输{imps}</translation>
    </message>
    <message>
        <source>The match stands at {score} after {played} of {count} boards</source>
        <translation>共{count}副，已打{played}副，比分{score}</translation>
    </message>
    <message>
        <source>The match is tied, {score}</source>
        <translation>比赛{score}打平</translation>
    </message>
    <message>
        <source>{side} win the match, {score}</source>
        <translation>{side}以{score}获胜</translation>
    </message>
    <message>
        <source>{side} lose the match, {score}</source>
        <translation>{side}以{score}告负</translation>
    </message>
    <message>
        <source>You win the match, {score}!</source>
        <translation>你方以{score}获胜！</translation>
    </message>
    <message>
        <source>You lose the match, {score}</source>
        <translation>你方以{score}告负</translation>
    </message>
    <message>
        <source>Each hand plays in its turn, and this card must come from dummy.</source>
        <translation>各家按次序出牌，现在该明手出。</translation>
    </message>
    <message>
        <source>Each hand plays in its turn, and this card must come from declarer’s hand.</source>
        <translation>各家按次序出牌，现在该庄家出。</translation>
    </message>
    <message>
        <source>The other table’s calls and cards are not a play of this board.</source>
        <translation>另一桌的叫牌和出牌与这副牌不符。</translation>
    </message>
    <message>
        <source>Bid {call}</source>
        <translation>叫{call}</translation>
    </message>
    <message>
        <source>New to bridge? Help › How to Play Bridge explains it all.</source>
        <translation>没打过桥牌？请看“帮助 › 桥牌玩法”。</translation>
    </message>
    <message>
        <source>Of the last {left} tricks, you can take {sure} at once for certain. Claim those, and let the rest be played out with no thought?</source>
        <translation>最后{left}墩里，你可以马上稳拿{sure}墩。要摊牌拿下这些，其余的随手打完吗？</translation>
    </message>
    <message>
        <source>Claim when it is your turn to play a card.</source>
        <translation>轮到你出牌时才能摊牌。</translation>
    </message>
    <message>
        <source>Claim Some, or Concede…</source>
        <translation>部分摊牌或认输…</translation>
    </message>
    <message>
        <source>Claim {sure} of {left}</source>
        <translation>摊牌：{left}墩拿{sure}</translation>
    </message>
    <message>
        <source>Take the tricks that are certain, and end the play</source>
        <translation>拿下稳得的墩，结束这副牌</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>同伴</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>The numbers are the tricks that {side} take if all play perfectly.</source>
        <translation>数字是双明手打法下{side}最终能得的墩数。</translation>
    </message>
    <message>
        <source>Your {own} and partner’s {shown} make {total} points.</source>
        <translation>你的{own}点加同伴的{shown}点，联手{total}点。</translation>
    </message>
    <message>
        <source>Partner’s {call} asks you to bid. {points}</source>
        <translation>同伴的{call}要求你叫牌。{points}</translation>
    </message>
    <message>
        <source>{points} That is enough for game.</source>
        <translation>{points}够成局了。</translation>
    </message>
    <message>
        <source>{points} Game needs about 25.</source>
        <translation>{points}成局大约需要25点。</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>双明手</translation>
    </message>
    <message>
        <source>1 spade</source>
        <translation>1张黑桃</translation>
    </message>
    <message>
        <source>1 heart</source>
        <translation>1张红心</translation>
    </message>
    <message>
        <source>1 diamond</source>
        <translation>1张方块</translation>
    </message>
    <message>
        <source>1 club</source>
        <translation>1张梅花</translation>
    </message>
    <message>
        <source>{count} {suit}</source>
        <translation>{count}张{suit}</translation>
    </message>
    <message>
        <source>You hold {points}. Your shape is {shape}.</source>
        <translation>你有{points}。牌型是{shape}。</translation>
    </message>
</context>
<context>
    <name>BridgePlay</name>
    <message>
        <source>The Computer Plays {seat}</source>
        <translation>{seat}由电脑打</translation>
    </message>
    <message>
        <source>No card has been played.</source>
        <translation>还没有出过牌。</translation>
    </message>
    <message>
        <source>&amp;Back to the Deal</source>
        <translation>返回发牌(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Contract…</source>
        <translation>定约(&amp;C)…</translation>
    </message>
    <message>
        <source>The same contract and seats, from the opening lead</source>
        <translation>定约和座位不变，从首攻重新打</translation>
    </message>
    <message>
        <source>&amp;Keep with the Board</source>
        <translation>存入这副牌(&amp;K)</translation>
    </message>
    <message>
        <source>Give the board in Deal this play, so that it is exported</source>
        <translation>把这次的打法存入“发牌”里的这副牌，以便导出</translation>
    </message>
    <message>
        <source>This board has no recorded play.</source>
        <translation>这副牌没有打牌记录。</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Show All Four &amp;Hands</source>
        <translation>亮出四家的牌(&amp;H)</translation>
    </message>
    <message>
        <source>No hand is waiting to be shown.</source>
        <translation>现在没有人等着看牌。</translation>
    </message>
    <message>
        <source>No trick has been taken.</source>
        <translation>还没有人收过牌。</translation>
    </message>
    <message>
        <source>Play It &amp;Again</source>
        <translation>重打这一副(&amp;A)</translation>
    </message>
    <message>
        <source>Per&amp;fect Computer</source>
        <translation>电脑双明手(&amp;F)</translation>
    </message>
    <message>
        <source>Let the computer see all the cards, and never go wrong</source>
        <translation>让电脑看到所有的牌，从不出错</translation>
    </message>
    <message>
        <source>&amp;Ready</source>
        <translation>看牌(&amp;R)</translation>
    </message>
    <message>
        <source>Show my hand, or cover it again</source>
        <translation>看我的牌，或者重新扣上</translation>
    </message>
    <message>
        <source>Show &amp;Values</source>
        <translation>显示墩数(&amp;V)</translation>
    </message>
    <message>
        <source>Mark each legal card with the tricks that it leads to</source>
        <translation>在每张可出的牌上标出双明手能得的墩数</translation>
    </message>
    <message>
        <source>Last &amp;Trick</source>
        <translation>上一墩(&amp;T)</translation>
    </message>
    <message>
        <source>B&amp;est Card</source>
        <translation>最佳出牌(&amp;E)</translation>
    </message>
    <message>
        <source>Clai&amp;m</source>
        <translation>摊牌(&amp;M)</translation>
    </message>
    <message>
        <source>Let the computer play the rest perfectly for both sides</source>
        <translation>让电脑替双方按最佳打法打完</translation>
    </message>
    <message>
        <source>This needs the recorded play, with all hands open.</source>
        <translation>需要有打牌记录，并且四家明牌。</translation>
    </message>
    <message>
        <source>This line has left the record.</source>
        <translation>现在的打法已经偏离记录。</translation>
    </message>
    <message>
        <source>This line follows the record.</source>
        <translation>现在的打法与记录一致。</translation>
    </message>
    <message>
        <source>Play the card that is best with all four hands in view</source>
        <translation>打出四手牌都看得到时最好的一张</translation>
    </message>
    <message>
        <source>This needs all hands open. Undo takes back a card.</source>
        <translation>需要四家明牌。可以用“撤销”收回一张牌。</translation>
    </message>
    <message>
        <source>&amp;Next Card</source>
        <translation>下一张(&amp;N)</translation>
    </message>
    <message>
        <source>Next Tr&amp;ick</source>
        <translation>下一墩(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Previous Card</source>
        <translation>上一张(&amp;P)</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>退一张</translation>
    </message>
    <message>
        <source>Back to the Rec&amp;ord</source>
        <translation>回到记录(&amp;O)</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Defend as {seat}</source>
        <translation>坐{seat}防守</translation>
    </message>
    <message>
        <source>Play your hand and dummy against the computer.</source>
        <translation>你打自己和明手的牌，电脑防守。</translation>
    </message>
    <message>
        <source>Recorded Play</source>
        <translation>打牌记录</translation>
    </message>
    <message>
        <source>Step through the file&apos;s play, and leave it at any card.</source>
        <translation>逐张回放文件里的打法，随时可以改打。</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>坐庄</translation>
    </message>
    <message>
        <source>You make the opening lead.</source>
        <translation>由你首攻。</translation>
    </message>
    <message>
        <source>Your partner makes the opening lead.</source>
        <translation>由同伴首攻。</translation>
    </message>
    <message>
        <source>All Hands Open</source>
        <translation>四家明牌</translation>
    </message>
    <message>
        <source>For a class: you play every card, in full view.</source>
        <translation>适合讲课：四家的牌都亮着，都由你出。</translation>
    </message>
    <message>
        <source>Take Turns</source>
        <translation>轮流出牌</translation>
    </message>
    <message>
        <source>For one screen: each hand shows only in its own turn.</source>
        <translation>共用一块屏幕：轮到谁才显示谁的牌。</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>定约</translation>
    </message>
    <message>
        <source>Not doubled</source>
        <translation>未加倍</translation>
    </message>
    <message>
        <source>Doubled</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Redoubled</source>
        <translation>再加倍</translation>
    </message>
    <message>
        <source>Bid level</source>
        <translation>阶数</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>将牌</translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation>庄家</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Or click one that can be made</source>
        <translation>或者点选一个能打成的定约</translation>
    </message>
    <message>
        <source>Another contract starts the play again.</source>
        <translation>更换定约后将从头再打。</translation>
    </message>
    <message>
        <source>Finding par…</source>
        <translation>正在计算最佳定约…</translation>
    </message>
    <message>
        <source>Cards that gave away a trick</source>
        <translation>丢墩的牌</translation>
    </message>
    <message>
        <source>No card gave away a trick. Neither side could do better.</source>
        <translation>没有一张牌丢墩，双方都已打到最好。</translation>
    </message>
    <message>
        <source>Choose a bridge board in Deal, and click Play Out.</source>
        <translation>请在“发牌”里选一副桥牌，再点“开打”。</translation>
    </message>
    <message>
        <source>The solver did not finish with this deal.</source>
        <translation>这副牌的双明手分析未能完成。</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥牌</translation>
    </message>
    <message>
        <source>No contract yet</source>
        <translation>尚无定约</translation>
    </message>
    <message>
        <source>Click to choose a contract</source>
        <translation>点击选择定约</translation>
    </message>
    <message>
        <source>Click for another contract</source>
        <translation>点击更换定约</translation>
    </message>
    <message>
        <source>This is par. Click for another contract</source>
        <translation>这是双方最佳定约，点击可更换</translation>
    </message>
    <message>
        <source>The recorded play breaks the rules: {fault}</source>
        <translation>打牌记录不合规则：{fault}</translation>
    </message>
    <message>
        <source>The record stops at trick {number}: {result}.</source>
        <translation>记录到第{number}墩为止：{result}。</translation>
    </message>
    <message>
        <source>Click a marked card to go back to it.</source>
        <translation>点击带标记的牌，可回到出那张牌的时候。</translation>
    </message>
    <message>
        <source>{seat} wins the trick.</source>
        <translation>{seat}赢得这一墩。</translation>
    </message>
    <message>
        <source>Pass the screen to {seat}, who then clicks Ready.</source>
        <translation>请把屏幕交给{seat}，再点“看牌”。</translation>
    </message>
    <message>
        <source>{seat} is thinking…</source>
        <translation>{seat}正在思考…</translation>
    </message>
    <message>
        <source>Choose how to play. {computer}</source>
        <translation>请选择玩法。{computer}</translation>
    </message>
    <message>
        <source>{seat} to play: Next Card, or try your own.</source>
        <translation>轮到{seat}：点“下一张”，或自己试出一张。</translation>
    </message>
    <message>
        <source>Click a card in dummy ({seat}).</source>
        <translation>请点明手（{seat}）的一张牌。</translation>
    </message>
    <message>
        <source>{seat} to play: click a card.</source>
        <translation>轮到{seat}出牌：请点一张牌。</translation>
    </message>
    <message>
        <source>{seat} to lead: click a card.</source>
        <translation>轮到{seat}领出：请点一张牌。</translation>
    </message>
    <message>
        <source>The numbers are the tricks that {side} will end with.</source>
        <translation>数字是{side}最终能得的墩数。</translation>
    </message>
    <message>
        <source>{seat}&apos;s turn</source>
        <translation>轮到{seat}</translation>
    </message>
    <message>
        <source>Click when the others look away</source>
        <translation>别人不看时再点</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>明手</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>{won} of {needed}</source>
        <translation>{won} / {needed}</translation>
    </message>
    <message>
        <source>{tricks} for {side}</source>
        <translation>{side}得{tricks}</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>继续(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Seats</source>
        <translation>座位(&amp;S)</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>{board} is still being played.</source>
        <translation>{board}还没有打完。</translation>
    </message>
    <message>
        <source>Play the New Board</source>
        <translation>打新的这副</translation>
    </message>
    <message>
        <source>Board number</source>
        <translation>副号</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Each play that reaches its last trick is listed here.</source>
        <translation>打完十三墩的牌都会列在这里。</translation>
    </message>
    <message>
        <source>This is the last trick. Click the felt to play on.</source>
        <translation>这是上一墩。点击桌面继续。</translation>
    </message>
    <message>
        <source>1 trick</source>
        <translation>1墩</translation>
    </message>
    <message>
        <source>{count} tricks</source>
        <translation>{count}墩</translation>
    </message>
    <message>
        <source>Down {count}</source>
        <translation>宕{count}</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>打成</translation>
    </message>
    <message>
        <source>With perfect play on both sides, declarer takes {tricks}.</source>
        <translation>按双明手打法，庄家可得{tricks}。</translation>
    </message>
    <message>
        <source>The computer ({seats}) sees only its own hand and dummy.</source>
        <translation>电脑（{seats}）只看得到自己的牌和明手。</translation>
    </message>
    <message>
        <source>The computer ({seats}) sees all the cards and plays perfectly.</source>
        <translation>电脑（{seats}）看得见所有的牌，按双明手出牌。</translation>
    </message>
    <message>
        <source>All hands are open.</source>
        <translation>四家明牌。</translation>
    </message>
    <message>
        <source>Each hand shows only in its own turn.</source>
        <translation>轮到谁才显示谁的牌。</translation>
    </message>
    <message>
        <source>The computer sees all the cards, and plays perfectly.</source>
        <translation>电脑看得到所有的牌，出牌不会出错。</translation>
    </message>
    <message>
        <source>The computer sees only its own hand and dummy.</source>
        <translation>电脑只看得到自己的牌和明手。</translation>
    </message>
    <message>
        <source>{seat} leads {card}</source>
        <translation>{seat}领出{card}</translation>
    </message>
    <message>
        <source>{seat} plays {card}</source>
        <translation>{seat}出{card}</translation>
    </message>
    <message>
        <source>{seat} wins trick {number}</source>
        <translation>{seat}赢得第{number}墩</translation>
    </message>
    <message>
        <source>Back to trick {number}</source>
        <translation>回到第{number}墩</translation>
    </message>
    <message>
        <source>Trick {number}: {card} cost {tricks}; {better} was right</source>
        <translation>第{number}墩：{card}丢了{tricks}，应出{better}</translation>
    </message>
    <message>
        <source>{card} cannot be played to trick {number}. {reason}</source>
        <translation>第{number}墩不能出{card}。{reason}</translation>
    </message>
    <message>
        <source>Choose a contract and a seat first.</source>
        <translation>请先选择定约和座位。</translation>
    </message>
    <message>
        <source>All 13 tricks have been played.</source>
        <translation>13墩已经全部打完。</translation>
    </message>
    <message>
        <source>That card has been played already.</source>
        <translation>那张牌已经出过了。</translation>
    </message>
    <message>
        <source>It is {seat}&apos;s turn, and that card is in another hand.</source>
        <translation>现在轮到{seat}，那张牌在别家手里。</translation>
    </message>
    <message>
        <source>{seat} still holds {suit}, and must follow suit.</source>
        <translation>{seat}还有{suit}，必须跟出这门花色。</translation>
    </message>
    <message>
        <source>The makeable contracts would tell of the hidden hands.</source>
        <translation>可完成定约会透露背面朝上的手牌。</translation>
    </message>
    <message>
        <source>{name} ({seat})</source>
        <translation>{name}（{seat}）</translation>
    </message>
    <message>
        <source>Bridge Play</source>
        <translation>桥牌试打</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Spades</source>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>红心</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>大小王</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>大王</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>小王</translation>
    </message>
    <message>
        <source>RJ</source>
        <translation>大王</translation>
    </message>
    <message>
        <source>Red Joker</source>
        <translation>大王</translation>
    </message>
    <message>
        <source>BJ</source>
        <translation>小王</translation>
    </message>
    <message>
        <source>Black Joker</source>
        <translation>小王</translation>
    </message>
    <message>
        <source>1 card</source>
        <translation>1张</translation>
    </message>
    <message>
        <source>{count} cards</source>
        <translation>{count}张</translation>
    </message>
    <message>
        <source>1 deck</source>
        <translation>1副牌</translation>
    </message>
    <message>
        <source>{count} decks</source>
        <translation>{count}副牌</translation>
    </message>
    <message>
        <source>Player {seat}</source>
        <translation>玩家{seat}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>第{number}个人</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Down: your hand. Across: the dealer&apos;s card.</source>
        <translation>纵向是你的手牌，横向是庄家的明牌。</translation>
    </message>
    <message>
        <source>Soft: an ace counts 11. Hard: no ace does.</source>
        <translation>软牌：有A按11点算。硬牌：没有A按11点算。</translation>
    </message>
    <message>
        <source>Second letter: what to do if the first is not allowed.</source>
        <translation>第二个字：第一种做法不允许时怎么办。</translation>
    </message>
    <message>
        <source>Red: the main changes of play, by true count.</source>
        <translation>红字：随真数改变的主要打法。</translation>
    </message>
    <message>
        <source>{first}, or else {second}</source>
        <translation>{first}，不行就{second}</translation>
    </message>
    <message>
        <source>Strategy &amp;Chart</source>
        <translation>策略表(&amp;C)</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>策略表</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>指数打法</translation>
    </message>
    <message>
        <source>H</source>
        <translation>要</translation>
    </message>
    <message>
        <source>S</source>
        <translation>停</translation>
    </message>
    <message>
        <source>D</source>
        <translation>倍</translation>
    </message>
    <message>
        <source>P</source>
        <translation>分</translation>
    </message>
    <message>
        <source>R</source>
        <translation>降</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>基本策略</translation>
    </message>
</context>
<context>
    <name>Climbing</name>
    <message>
        <source>Pass</source>
        <translation>不出</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>上一轮</translation>
    </message>
    <message>
        <source>This is the last round. Click the felt to go back.</source>
        <translation>这是上一轮出的牌。点击牌桌返回。</translation>
    </message>
    <message>
        <source>Nothing of yours beats that. Click Pass.</source>
        <translation>要不起，请点“不出”。</translation>
    </message>
    <message>
        <source>Your turn. Beat the last play, or pass.</source>
        <translation>轮到你了：管上，或者不出。</translation>
    </message>
    <message>
        <source>Your lead. Click cards, or sweep across them.</source>
        <translation>你先出。点击或划过手牌来选牌。</translation>
    </message>
    <message>
        <source>Another play that makes sense</source>
        <translation>另一种合理的出法</translation>
    </message>
    <message>
        <source>There is no earlier round to show.</source>
        <translation>还没有上一轮可看。</translation>
    </message>
    <message>
        <source>A right click on the felt plays them too</source>
        <translation>在牌桌上点右键也能出牌</translation>
    </message>
    <message>
        <source>Last Ro&amp;und</source>
        <translation>上一轮(&amp;U)</translation>
    </message>
    <message>
        <source>Not yet seen</source>
        <translation>还没出现的牌</translation>
    </message>
    <message>
        <source>☆ ★</source>
        <translation>小 大</translation>
    </message>
    <message>
        <source>Can’t beat it</source>
        <translation>要不起</translation>
    </message>
    <message>
        <source>Card &amp;Counter</source>
        <translation>记牌器(&amp;C)</translation>
    </message>
    <message>
        <source>You have no cards to arrange.</source>
        <translation>现在没有牌可理。</translation>
    </message>
    <message>
        <source>Click the cards that belong together first.</source>
        <translation>先点选要放在一起的牌。</translation>
    </message>
    <message>
        <source>Set Apart as a Group</source>
        <translation>理牌（选中的牌理成一列）</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>拆开</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>理牌</translation>
    </message>
    <message>
        <source>Keep the chosen cards together, or part them again</source>
        <translation>把选中的牌理成一列，或者再拆开</translation>
    </message>
    <message>
        <source>Arrange the Whole Hand</source>
        <translation>一键理牌</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>一键理牌</translation>
    </message>
    <message>
        <source>Divide the hand into plays, or go back to ranks</source>
        <translation>把整手牌按牌型理好，或者恢复按点数排列</translation>
    </message>
    <message>
        <source>What the others may still hold. Gold is enough for a bomb</source>
        <translation>其他几家手里还有的牌。金色表示还够组成炸弹</translation>
    </message>
    <message>
        <source>By Rank</source>
        <translation>恢复排序</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Insurance</source>
        <translation>保险</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>算牌</translation>
    </message>
    <message>
        <source>The coach is off.</source>
        <translation>教练已关闭。</translation>
    </message>
    <message>
        <source>You have nothing to decide just now.</source>
        <translation>现在没有需要你决定的事。</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>What is the count? Show the side panel to answer.</source>
        <translation>现在的流水数是多少？打开侧边栏作答。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Hint on Request</source>
        <translation>需要时提示</translation>
    </message>
    <message>
        <source>Warn before a Mistake</source>
        <translation>失误前提醒</translation>
    </message>
    <message>
        <source>Always On</source>
        <translation>一直显示</translation>
    </message>
    <message>
        <source>As the Chart</source>
        <translation>按策略表</translation>
    </message>
    <message>
        <source>As a Hi-Lo Counter</source>
        <translation>按高低法算牌</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>按精确计算</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hidden and Quizzed</source>
        <translation>隐藏并测验</translation>
    </message>
    <message>
        <source>Average result, in bets</source>
        <translation>平均输赢（以赌注为1）</translation>
    </message>
    <message>
        <source>A shoe that runs dry in the round leaves no exact values. The chart says {move}.</source>
        <translation>牌靴在一局中途用完时没有精确值。策略表建议{move}。</translation>
    </message>
    <message>
        <source>Change the bet, or deal again to keep it.</source>
        <translation>请改注，或再点一次发牌以保持原注。</translation>
    </message>
    <message>
        <source>That is not the chart&apos;s play</source>
        <translation>这不是策略表的打法</translation>
    </message>
    <message>
        <source>That is not a counter&apos;s play</source>
        <translation>这不是算牌者的打法</translation>
    </message>
    <message>
        <source>The chart agrees, but this shoe makes it cost {chips}</source>
        <translation>符合策略表，但按剩余的牌平均要损失{chips}</translation>
    </message>
    <message>
        <source>That costs {chips} chips on average</source>
        <translation>这样平均多输{chips}筹码</translation>
    </message>
    <message>
        <source>{best} is better. Click {move} again to do it anyway.</source>
        <translation>{best}更好。若仍要{move}，请再点一次。</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>流水数</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>真数</translation>
    </message>
    <message>
        <source>Check My Count</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Hi-Lo: +1 for 2 to 6, −1 for tens and aces. The true count is that divided by the decks left: those not in the tray or on the felt.</source>
        <translation>高低法：2到6记+1，10点的牌和A记−1。真数是流水数除以剩余的副数，弃牌盒里和桌面上的牌都不算在内。</translation>
    </message>
    <message>
        <source>Play another round first.</source>
        <translation>请先再玩一局。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不对。</translation>
    </message>
    <message>
        <source>Right so far: {right} of {asked}</source>
        <translation>共{asked}次，答对{right}次</translation>
    </message>
    <message>
        <source>Running {running} · True {true} · {decks:.1f} decks</source>
        <translation>流水数{running} · 真数{true} · 余{decks:.1f}副</translation>
    </message>
    <message>
        <source>{why}.</source>
        <translation>{why}。</translation>
    </message>
    <message>
        <source>{why}; the cards left overturn the chart, which says {move}.</source>
        <translation>{why}；按剩余的牌，这次不应照策略表“{move}”。</translation>
    </message>
    <message>
        <source>Stand: a hand at 21 takes no more cards</source>
        <translation>停牌：21点不能再拿牌</translation>
    </message>
    <message>
        <source>Stand: your {total} wins {wins:.0%} of the time and loses {loses:.0%}, and drawing does worse</source>
        <translation>停牌：你的{total}点有{wins:.0%}会赢、{loses:.0%}会输，再拿牌只会更差</translation>
    </message>
    <message>
        <source>Hit: no card can bust you, and standing wins only {wins:.0%} of the time</source>
        <translation>要牌：再拿一张不会爆牌，而停牌只有{wins:.0%}会赢</translation>
    </message>
    <message>
        <source>Hit: a card busts you {busts:.0%} of the time, but standing loses {loses:.0%}</source>
        <translation>要牌：再拿一张有{busts:.0%}会爆，但停牌有{loses:.0%}会输</translation>
    </message>
    <message>
        <source>{move}: {tens:.1%} of the unseen cards are tens, and anything over a third makes it pay</source>
        <translation>{move}：未见的牌中{tens:.1%}是10点，超过三分之一就划算</translation>
    </message>
    <message>
        <source>Discards: about {share:.0%} of {decks}</source>
        <translation>弃牌：约占{decks}的{share:.0%}</translation>
    </message>
    <message>
        <source>{above} at {index} or more, and {below} under that</source>
        <translation>真数达到{index}时{above}，否则{below}</translation>
    </message>
    <message>
        <source>{above} from {index}, else {below}</source>
        <translation>{index}起{above}，否则{below}</translation>
    </message>
    <message>
        <source>Insure at {index} or more</source>
        <translation>真数达到{index}时买保险</translation>
    </message>
    <message>
        <source>{move}: the chart never insures.</source>
        <translation>{move}：策略表从不买保险。</translation>
    </message>
    <message>
        <source>{move}: the chart&apos;s play for this hand. {hand}.</source>
        <translation>{move}：这是策略表的打法。{hand}。</translation>
    </message>
    <message>
        <source>{move}: the true count is {true}. {rule}.</source>
        <translation>{move}：真数是{true}。{rule}。</translation>
    </message>
    <message>
        <source>The true count is {true}, so your ramp bets {chips}.</source>
        <translation>真数是{true}，按你的下注梯度应下{chips}。</translation>
    </message>
    <message>
        <source>{move}: {tens:.1%} of the unseen cards are tens, and insuring pays only above a third</source>
        <translation>{move}：未见的牌中{tens:.1%}是10点，超过三分之一买保险才划算</translation>
    </message>
    <message>
        <source>{move}: you have too few chips to insure</source>
        <translation>{move}：你的筹码不够买保险</translation>
    </message>
    <message>
        <source>Stand: the dealer busts {dealer_busts:.0%} of the time, and {busts:.0%} of cards would bust you</source>
        <translation>停牌：庄家有{dealer_busts:.0%}的概率爆牌，而你再拿一张有{busts:.0%}会爆</translation>
    </message>
    <message>
        <source>Double: {makes:.0%} of cards give you 17 or better and the dealer busts {dealer_busts:.0%} of the time, which is worth a second bet</source>
        <translation>加倍：再拿一张有{makes:.0%}达到17至21点，庄家有{dealer_busts:.0%}会爆，值得再押一份</translation>
    </message>
    <message>
        <source>Split: two hands are worth {gain:.2f} of a bet more than this one, however you play it</source>
        <translation>分牌：分成两手比这手牌的任何打法都多值{gain:.2f}份赌注</translation>
    </message>
    <message>
        <source>Surrender: playing on loses {loss:.0%} of the bet on average, which is more than giving up does</source>
        <translation>投降：继续打平均要输掉赌注的{loss:.0%}，比投降输得更多</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>硬牌</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>软牌</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Hard {number} against {up}</source>
        <translation>硬{number}点对庄家{up}</translation>
    </message>
    <message>
        <source>Soft {number} against {up}</source>
        <translation>软{number}点对庄家{up}</translation>
    </message>
    <message>
        <source>{number},{number} against {up}</source>
        <translation>一对{number}对庄家{up}</translation>
    </message>
    <message>
        <source>The analysis cannot run just now. Trying again…</source>
        <translation>分析暂时无法运行，正在重试…</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation>庄家的最终点数</translation>
    </message>
    <message>
        <source>BJ</source>
        <translation>BJ</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>爆牌</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>万能</translation>
    </message>
    <message>
        <source>Wild+4</source>
        <translation>万能+4</translation>
    </message>
    <message>
        <source>{colour}/{rank}</source>
        <translation>{colour}{rank}</translation>
    </message>
    <message>
        <source>Any colour</source>
        <translation>任意颜色</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>显示本帮助</translation>
    </message>
    <message>
        <source>the language of text (default: the system&apos;s)</source>
        <translation>文字所用的语言（默认跟随系统）</translation>
    </message>
    <message>
        <source>usage: </source>
        <translation>用法： </translation>
    </message>
    <message>
        <source>{0} cannot be “{1}”; choose from {2}.</source>
        <translation>{0} 不能是“{1}”，可选：{2}。</translation>
    </message>
    <message>
        <source>{0} needs a value.</source>
        <translation>{0} 需要一个值。</translation>
    </message>
    <message>
        <source>Unknown argument: {0}</source>
        <translation>未知参数：{0}</translation>
    </message>
    <message>
        <source>{0} takes no value.</source>
        <translation>{0} 不接受参数值。</translation>
    </message>
    <message>
        <source>Missing: {0}</source>
        <translation>缺少：{0}</translation>
    </message>
    <message>
        <source>{about} ({low} to {high})</source>
        <translation>{about}（{low}到{high}）</translation>
    </message>
    <message>
        <source>{about} (default: {word})</source>
        <translation>{about}（默认：{word}）</translation>
    </message>
    <message>
        <source>any text; the same seed gives the same cards</source>
        <translation>任意文字；相同的种子得到相同的牌</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>default: text, or what the output file&apos;s extension says</source>
        <translation>默认为 text，或由输出文件的扩展名决定</translation>
    </message>
    <message>
        <source>write to this file</source>
        <translation>写入此文件</translation>
    </message>
    <message>
        <source>blackjack</source>
        <translation>21点</translation>
    </message>
    <message>
        <source>play one round from a stacked shoe</source>
        <translation>用排好的牌玩一局</translation>
    </message>
    <message>
        <source>the cards in order: player, up card, player, hole card, draws</source>
        <translation>按顺序排好的牌：玩家、明牌、玩家、暗牌、后续的牌</translation>
    </message>
    <message>
        <source>the bet</source>
        <translation>赌注</translation>
    </message>
    <message>
        <source>chips in all, the bet included (default: 1000)</source>
        <translation>筹码总数，含赌注（默认：1000）</translation>
    </message>
    <message>
        <source>decks in the shoe</source>
        <translation>牌靴中的副数</translation>
    </message>
    <message>
        <source>the dealer on soft 17</source>
        <translation>庄家软17点时的做法</translation>
    </message>
    <message>
        <source>totals that may double</source>
        <translation>可以加倍的点数</translation>
    </message>
    <message>
        <source>split hands may double</source>
        <translation>分牌后可否加倍</translation>
    </message>
    <message>
        <source>hands after splits</source>
        <translation>分牌后最多的手数</translation>
    </message>
    <message>
        <source>aces may split again</source>
        <translation>A可否再次分牌</translation>
    </message>
    <message>
        <source>surrender</source>
        <translation>投降规则</translation>
    </message>
    <message>
        <source>what a natural pays</source>
        <translation>黑杰克的赔率</translation>
    </message>
    <message>
        <source>the dealer&apos;s hole card</source>
        <translation>庄家的暗牌</translation>
    </message>
    <message>
        <source>“{word}” is not an action; choose from {moves}.</source>
        <translation>“{word}”不是有效的操作，可选：{moves}。</translation>
    </message>
    <message>
        <source>Action {number}, {move}, comes after the round is over.</source>
        <translation>第{number}个操作 {move} 是多余的：本局已经结束。</translation>
    </message>
    <message>
        <source>Action {number}, {move}, is not allowed. {reason}</source>
        <translation>不允许第{number}个操作 {move}。{reason}</translation>
    </message>
    <message>
        <source>The round needs another action: one of {moves}.</source>
        <translation>本局还需要一个操作，可选：{moves}。</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>净输赢</translation>
    </message>
    <message>
        <source>shuffle and deal hands</source>
        <translation>洗牌并发牌</translation>
    </message>
    <message>
        <source>a game&apos;s pack and setup, which flags override</source>
        <translation>某种游戏的牌和设置，可被其他参数覆盖</translation>
    </message>
    <message>
        <source>list the presets</source>
        <translation>列出预设</translation>
    </message>
    <message>
        <source>decks in the pack</source>
        <translation>牌的副数</translation>
    </message>
    <message>
        <source>jokers in each deck</source>
        <translation>每副牌中大小王的张数</translation>
    </message>
    <message>
        <source>players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>cards each, instead of all</source>
        <translation>每人张数，不指定则发完</translation>
    </message>
    <message>
        <source>one card at a time, or in blocks</source>
        <translation>一张一张轮流发，或每人发一摞</translation>
    </message>
    <message>
        <source>move this many cards to the bottom first; alone, cut at random</source>
        <translation>发牌前把这么多张牌移到底部；不带数字则随机切牌</translation>
    </message>
    <message>
        <source>deal to order, as in N:points=15-17, N:balanced, N:shape=5332, N:has=AS,KS, NS:spades=8- or &quot;S:hearts=4 or spades=4&quot;</source>
        <translation>按条件发牌，如 N:points=15-17、N:balanced、N:shape=5332、N:has=AS,KS、NS:spades=8- 或 &quot;S:hearts=4 or spades=4&quot;</translation>
    </message>
    <message>
        <source>search for as long as it takes, where deals to order are rare</source>
        <translation>符合条件的牌副很少见时，一直搜索到找到为止</translation>
    </message>
    <message>
        <source>turn each deal so that North&apos;s hand goes to the dealer</source>
        <translation>旋转每副牌，把北家的牌转给发牌人</translation>
    </message>
    <message>
        <source>a bridge lesson&apos;s conditions, with the opener dealing</source>
        <translation>使用一门桥牌课程的条件，由开叫人发牌</translation>
    </message>
    <message>
        <source>list the lessons</source>
        <translation>列出所有课程</translation>
    </message>
    <message>
        <source>write only the seed&apos;s fingerprint; the seed goes to standard error</source>
        <translation>只写入种子的指纹；种子输出到标准错误</translation>
    </message>
    <message>
        <source>A sealed set needs a fresh seed: a chosen one could be guessed from its fingerprint.</source>
        <translation>封存的一组牌需要新生成的种子：自选的种子可能从指纹猜出。</translation>
    </message>
    <message>
        <source>Deal {number} of {count}</source>
        <translation>第{number}副，共{count}副</translation>
    </message>
    <message>
        <source>Loosen one of them, or add --keep-searching.</source>
        <translation>请放宽其中一项，或加上 --keep-searching。</translation>
    </message>
    <message>
        <source>Keep this seed secret until the set has been played: {seed}</source>
        <translation>在这组牌打完之前请保密此种子：{seed}</translation>
    </message>
    <message>
        <source>deals</source>
        <translation>发牌次数</translation>
    </message>
    <message>
        <source>the order of each hand (default: suit, or the preset&apos;s)</source>
        <translation>每手牌的顺序（默认：suit，或预设的顺序）</translation>
    </message>
    <message>
        <source>a title for the set</source>
        <translation>这组牌的标题</translation>
    </message>
    <message>
        <source>how text shows cards (default: suits; symbols with --sort none)</source>
        <translation>文字中牌的写法（默认：suits；--sort none 时为 symbols）</translation>
    </message>
    <message>
        <source>what a page of pdf or png holds</source>
        <translation>pdf 或 png 的版式</translation>
    </message>
    <message>
        <source>how pdf and png show cards</source>
        <translation>pdf 和 png 中牌的样式</translation>
    </message>
    <message>
        <source>paper size</source>
        <translation>纸张大小</translation>
    </message>
    <message>
        <source>turn the paper</source>
        <translation>使用横向纸张</translation>
    </message>
    <message>
        <source>save ink</source>
        <translation>省墨</translation>
    </message>
    <message>
        <source>add the makeable contracts and par of each full bridge deal</source>
        <translation>为每副完整的桥牌加上可成定约和平衡分</translation>
    </message>
    <message>
        <source>--layout is for pdf and png.</source>
        <translation>--layout 只用于 pdf 和 png。</translation>
    </message>
    <message>
        <source>--makeable is left out: it is for text, json, pbn, and pages with --layout {layouts}.</source>
        <translation>已忽略 --makeable：它只用于 text、json、pbn，以及 --layout 为 {layouts} 的页面。</translation>
    </message>
    <message>
        <source>--format {kind} needs -o FILE.</source>
        <translation>--format {kind} 需要用 -o 指定文件。</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>第{number}页，共{count}页</translation>
    </message>
    <message>
        <source>the matching game</source>
        <translation>接龙（小猫钓鱼）</translation>
    </message>
    <message>
        <source>play one game to its end</source>
        <translation>把一局玩到结束</translation>
    </message>
    <message>
        <source>a player&apos;s cards, front first; give two, or none to shuffle</source>
        <translation>一位玩家的牌，最前面的在先；给出两手，或都不给而随机洗牌</translation>
    </message>
    <message>
        <source>who starts, instead of a coin</source>
        <translation>谁先出牌，不指定则掷硬币</translation>
    </message>
    <message>
        <source>No format has the extension .{extension}; give --format {formats}.</source>
        <translation>没有扩展名为 .{extension} 的格式，请指定 --format {formats}。</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>A worker process keeps ending. The memory may have run out.</source>
        <translation>工作进程反复退出，可能是内存不足。</translation>
    </message>
    <message>
        <source>“{word}” is neither a file nor a command ({commands}).</source>
        <translation>“{word}”既不是文件，也不是命令（{commands}）。</translation>
    </message>
    <message>
        <source>With no command, opens the Card Table window; with a FILE, opens that save or file of deals there.</source>
        <translation>不带命令时打开牌桌窗口；给出文件则在窗口中打开该存档或其中的牌局。</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>what each action is worth for one hand</source>
        <translation>一手牌的每种操作各值多少</translation>
    </message>
    <message>
        <source>the player&apos;s cards; suits are optional</source>
        <translation>玩家的牌，花色可省略</translation>
    </message>
    <message>
        <source>the dealer&apos;s up card</source>
        <translation>庄家的明牌</translation>
    </message>
    <message>
        <source>unseen aces, twos … nines and tens (default: the shoe less these cards)</source>
        <translation>未见的A、2…9和10点牌的张数（默认：整靴牌去掉这几张）</translation>
    </message>
    <message>
        <source>--unseen takes 10 counts, from aces to tens, not {count}.</source>
        <translation>--unseen 需要从A到10点的10个数，而不是{count}个。</translation>
    </message>
    <message>
        <source>--up takes one card.</source>
        <translation>--up 需要一张牌。</translation>
    </message>
    <message>
        <source>the exact house edge with best play from a full shoe</source>
        <translation>整靴牌、最佳打法下精确的庄家优势</translation>
    </message>
    <message>
        <source>play many rounds and report the average result</source>
        <translation>玩很多局并报告平均结果</translation>
    </message>
    <message>
        <source>play many shoes as a Hi-Lo counter and report on a betting plan</source>
        <translation>用高低法算牌模拟多靴牌，评估下注方案</translation>
    </message>
    <message>
        <source>bets at a true count of 1 or less, 2, 3 and so on (default: 1,2,4,8,12)</source>
        <translation>真数为1及以下、2、3……时的注额（默认：1,2,4,8,12）</translation>
    </message>
    <message>
        <source>departures from the chart, and insurance</source>
        <translation>是否按指数偏离策略表并买保险</translation>
    </message>
    <message>
        <source>units, for the risk of ruin (default: 1000)</source>
        <translation>本金的单位数，用于计算破产风险（默认：1000）</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>how the hands are played</source>
        <translation>打法</translation>
    </message>
    <message>
        <source>shuffle before each round</source>
        <translation>每局之前都洗牌</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>第{number}局，共{count}局</translation>
    </message>
    <message>
        <source>{strategy} · Rounds {rounds:,} · Average result {mean}% of the bet</source>
        <translation>{strategy} · {rounds:,}局 · 平均输赢为赌注的{mean}%</translation>
    </message>
    <message>
        <source>Standard error {error:.3%}</source>
        <translation>标准误差{error:.3%}</translation>
    </message>
    <message>
        <source>front cards to choose from</source>
        <translation>可从最前面的几张中选</translation>
    </message>
    <message>
        <source>two of easy, medium and hard (default: medium,medium)</source>
        <translation>easy、medium、hard 中的两个（默认：medium,medium）</translation>
    </message>
    <message>
        <source>Without --choose 3 there is nothing to choose, so the levels play alike.</source>
        <translation>没有 --choose 3就没有可选的牌，各难度的打法相同。</translation>
    </message>
    <message>
        <source>play many games, with the start alternating, and count the wins</source>
        <translation>玩很多局，轮流先出，并统计胜负</translation>
    </message>
    <message>
        <source>games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>第{number}局，共{count}局</translation>
    </message>
    <message>
        <source>Wins {0} to {1} · Draws {draws} · Plays per game {mean:.0f}</source>
        <translation>胜局 {0} 比 {1} · 平局{draws} · 平均每局{mean:.0f}手</translation>
    </message>
    <message>
        <source>the file to read</source>
        <translation>要读取的文件</translation>
    </message>
    <message>
        <source>read deals from a file of any kind, and write them in another format</source>
        <translation>从各种文件读取牌局，写成另一种格式</translation>
    </message>
    <message>
        <source>leave out boards that cannot be read, with a warning</source>
        <translation>跳过无法读取的牌局，并给出警告</translation>
    </message>
    <message>
        <source>Bad boards: {count}. --skip-bad leaves them out.</source>
        <translation>共{count}副有误。--skip-bad 可跳过它们。</translation>
    </message>
    <message>
        <source>Write to another file.</source>
        <translation>请写入另一个文件。</translation>
    </message>
    <message>
        <source>the Hi-Lo true counts at which the best move changes</source>
        <translation>最佳打法发生改变时的高低法真数</translation>
    </message>
    <message>
        <source>percentage of the shoe in front of the cut card</source>
        <translation>切牌卡之前的牌占牌靴的百分比</translation>
    </message>
    <message>
        <source>Indices: up card {number} of {count}</source>
        <translation>计算偏离指数：第{number}种明牌，共{count}种</translation>
    </message>
    <message>
        <source>Solved {number} of {count}</source>
        <translation>已算出{number}副，共{count}副</translation>
    </message>
    <message>
        <source>answer positions, one line of JSON each, from standard input</source>
        <translation>从标准输入读取局面并作答，每个局面一行 JSON</translation>
    </message>
    <message>
        <source>the computer&apos;s level</source>
        <translation>电脑的难度</translation>
    </message>
    <message>
        <source>“{field}” is missing or wrong.</source>
        <translation>“{field}”缺失或有误。</translation>
    </message>
    <message>
        <source>The line is longer than {most:,} bytes.</source>
        <translation>这一行超过了{most:,}字节。</translation>
    </message>
    <message>
        <source>The line is not a JSON object.</source>
        <translation>这一行不是 JSON 对象。</translation>
    </message>
    <message>
        <source>the game of Dou Dizhu</source>
        <translation>斗地主</translation>
    </message>
    <message>
        <source>bid and play many deals, and count each seat&apos;s wins</source>
        <translation>连续叫分、出牌多局，统计各座位的胜局</translation>
    </message>
    <message>
        <source>three of easy, medium and hard (default: all medium)</source>
        <translation>三家的难度，各为 easy、medium 或 hard（默认都是 medium）</translation>
    </message>
    <message>
        <source>--players takes three of easy, medium and hard, not “{text}”.</source>
        <translation>--players 需要三个难度，各为 easy、medium 或 hard，不能是“{text}”。</translation>
    </message>
    <message>
        <source>{0} ({1}): Wins {2} · Times landlord {3} · Score {4:+}</source>
        <translation>{0}（{1}）：胜{2}局 · 当地主{3}次 · 得分{4:+}</translation>
    </message>
    <message>
        <source>the game of Hearts</source>
        <translation>红心大战</translation>
    </message>
    <message>
        <source>play many hands, and give each seat&apos;s mean points</source>
        <translation>模拟多局，给出各家的平均得分</translation>
    </message>
    <message>
        <source>hands</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>four of easy, medium and hard (default: all medium)</source>
        <translation>四家的难度，可选 easy、medium、hard（默认都是 medium）</translation>
    </message>
    <message>
        <source>the jack of diamonds takes off 10 points</source>
        <translation>方块J减10分</translation>
    </message>
    <message>
        <source>a moon takes 26 points off the shooter&apos;s score</source>
        <translation>全收时，全收者减26分</translation>
    </message>
    <message>
        <source>--players takes four of easy, medium and hard, not “{text}”.</source>
        <translation>--players 需要四个难度（easy、medium 或 hard），而不是“{text}”。</translation>
    </message>
    <message>
        <source>Hand {number} of {count}</source>
        <translation>第{number}局，共{count}局</translation>
    </message>
    <message>
        <source>{name} ({level}): {mean:.2f} points a hand</source>
        <translation>{name}（{level}）：平均每局{mean:.2f}分</translation>
    </message>
    <message>
        <source>open a table that guests join from their phones</source>
        <translation>开一桌，让大家用手机加入</translation>
    </message>
    <message>
        <source>the game to play</source>
        <translation>要玩的游戏</translation>
    </message>
    <message>
        <source>how many guests must sit down before it starts</source>
        <translation>坐满几个人就开始</translation>
    </message>
    <message>
        <source>the computers’ level</source>
        <translation>电脑的难度</translation>
    </message>
    <message>
        <source>this computer’s address on a private network (default: found)</source>
        <translation>本机在局域网里的地址（默认：自动查找）</translation>
    </message>
    <message>
        <source>0 is any free port</source>
        <translation>端口，0表示任意空闲端口</translation>
    </message>
    <message>
        <source>start afresh, and do not resume</source>
        <translation>重新开一桌，不接着上次的打</translation>
    </message>
    <message>
        <source>of the link</source>
        <translation>链接的输出格式</translation>
    </message>
    <message>
        <source>This table is already being hosted.</source>
        <translation>这一桌已经开着了。</translation>
    </message>
    <message>
        <source>The stored table was damaged, so this is a new one.</source>
        <translation>保存的牌局已损坏，所以重新开了一桌。</translation>
    </message>
    <message>
        <source>Ctrl+C stops the table.</source>
        <translation>按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>Moons: {count}</source>
        <translation>全收：{count}次</translation>
    </message>
    <message>
        <source>play many single deals, and count each side&apos;s wins</source>
        <translation>打许多副单局，统计双方的胜局</translation>
    </message>
    <message>
        <source>two of easy, medium and hard (default: both medium)</source>
        <translation>easy、medium、hard 中的两个（默认都是 medium）</translation>
    </message>
    <message>
        <source>--players takes two of easy, medium and hard, not “{text}”.</source>
        <translation>--players 需要 easy、medium、hard 中的两个，而不是“{text}”。</translation>
    </message>
    <message>
        <source>Seats {0} and {1} ({2}): Wins {3} · Levels {4}</source>
        <translation>座位{0}和{1}（{2}）：胜{3}局 · 升{4}级</translation>
    </message>
    <message>
        <source>the game of Guandan</source>
        <translation>掼蛋游戏</translation>
    </message>
    <message>
        <source>pages leave out the setup, conditions, seed and “Edited”</source>
        <translation>页面上不印设置、条件、种子和“已修改”</translation>
    </message>
    <message>
        <source>the game of bridge</source>
        <translation>桥牌</translation>
    </message>
    <message>
        <source>No card is played before the auction is over.</source>
        <translation>叫牌结束之前不能出牌。</translation>
    </message>
    <message>
        <source>The deal was passed out, so there is no play.</source>
        <translation>四家都不叫，这副牌不用打。</translation>
    </message>
    <message>
        <source>Call {number}, {call}, is illegal. {reason}</source>
        <translation>第{number}个叫品{call}不合规则。{reason}</translation>
    </message>
    <message>
        <source>“{field}” must have the 13 cards as dealt, not {count}.</source>
        <translation>“{field}”必须是发到的13张牌，而不是{count}张。</translation>
    </message>
    <message>
        <source>It is {turn}&apos;s turn, and “seat” is {seat}.</source>
        <translation>现在轮到{turn}，而“seat”是{seat}。</translation>
    </message>
    <message>
        <source>For dummy&apos;s card, “seat” is the declarer.</source>
        <translation>替明手出牌时，“seat”应是庄家。</translation>
    </message>
    <message>
        <source>A hidden hand has failed to follow suit.</source>
        <translation>有一手暗牌没有按规则跟出同花色。</translation>
    </message>
    <message>
        <source>let four computers bid and play, and compare them with par</source>
        <translation>让四个电脑玩家叫牌、打牌，并与平衡分比较</translation>
    </message>
    <message>
        <source>boards</source>
        <translation>副数</translation>
    </message>
    <message>
        <source>Boards: {boards}. Passed out: {passed_out}. Made: {made}.</source>
        <translation>共{boards}副，四家不叫{passed_out}副，打成{made}副。</translation>
    </message>
    <message>
        <source>From par: {mean_imps_from_par:.2f} IMPs a board</source>
        <translation>与平衡分平均每副相差{mean_imps_from_par:.2f} IMP</translation>
    </message>
</context>
<context>
    <name>Conditions</name>
    <message>
        <source>The opener deals</source>
        <translation>由开叫人发牌</translation>
    </message>
    <message>
        <source>{warning} Deal them anyway?</source>
        <translation>{warning}仍要发牌吗？</translation>
    </message>
    <message>
        <source>Describe the opener&apos;s hand as North&apos;s. Each deal is turned so that it goes to the board&apos;s dealer.</source>
        <translation>把开叫人的牌写在北家。每副牌都会旋转，使这手牌落在该副的发牌人手中。</translation>
    </message>
    <message>
        <source>The table will change to Bridge</source>
        <translation>牌桌将切换为桥牌</translation>
    </message>
    <message>
        <source>Either / Or</source>
        <translation>任选其一</translation>
    </message>
    <message>
        <source>Must Not Have</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Two Hands Together</source>
        <translation>两手联合</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>More Seats</source>
        <translation>更多座位</translation>
    </message>
    <message>
        <source>must have</source>
        <translation>必须有</translation>
    </message>
    <message>
        <source>must not have</source>
        <translation>不能有</translation>
    </message>
    <message>
        <source>Whose cards</source>
        <translation>哪一家的牌</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>删除此条件</translation>
    </message>
    <message>
        <source>or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>Add an alternative</source>
        <translation>再加一种情况</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Click to change</source>
        <translation>点击修改</translation>
    </message>
    <message>
        <source>Describe the Cards</source>
        <translation>描述这手牌</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Bridge lessons</source>
        <translation>桥牌课程</translation>
    </message>
    <message>
        <source>Your Own Conditions</source>
        <translation>自定条件</translation>
    </message>
    <message>
        <source>Fill in the form, or start from a bridge lesson below.</source>
        <translation>填写右侧表格，或从下面的桥牌课程开始。</translation>
    </message>
    <message>
        <source>North&apos;s hand goes to the dealer</source>
        <translation>北家的牌转给发牌人</translation>
    </message>
    <message>
        <source>Each opponent</source>
        <translation>两名对手</translation>
    </message>
    <message>
        <source>{lesson} (adjusted)</source>
        <translation>{lesson}（已调整）</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>开叫人</translation>
    </message>
    <message>
        <source>Second hand</source>
        <translation>第二家</translation>
    </message>
    <message>
        <source>Responder</source>
        <translation>应叫人</translation>
    </message>
    <message>
        <source>Fourth hand</source>
        <translation>第四家</translation>
    </message>
    <message>
        <source>any hand</source>
        <translation>任意牌</translation>
    </message>
    <message>
        <source>{count} in every suit</source>
        <translation>每门{count}张</translation>
    </message>
    <message>
        <source>{count} {suit}</source>
        <translation>{count}张{suit}</translation>
    </message>
    <message>
        <source>balanced</source>
        <translation>均型</translation>
    </message>
    <message>
        <source> or </source>
        <translation>或</translation>
    </message>
    <message>
        <source>not {what}</source>
        <translation>不能是{what}</translation>
    </message>
    <message>
        <source>either {options}</source>
        <translation>{options}</translation>
    </message>
    <message>
        <source>No deal met the conditions in {tries:,} tries. They are very rare, or impossible.</source>
        <translation>尝试{tries:,}次仍没有符合条件的牌。这样的牌极少见，或根本不存在。</translation>
    </message>
    <message>
        <source>The given cards fix the whole deal, so all {count:,} deals are the same.</source>
        <translation>指定的牌已确定了整副牌，因此这{count:,}副牌完全相同。</translation>
    </message>
    <message>
        <source>Conditions may be nested at most {most} deep.</source>
        <translation>条件最多嵌套{most}层。</translation>
    </message>
    <message>
        <source>A condition may be at most {most:,} characters long.</source>
        <translation>一个条件最长{most:,}个字符。</translation>
    </message>
    <message>
        <source>Alternatives, exceptions and partnerships may name at most {most} ranges, shapes and cards in all.</source>
        <translation>任选、排除和联手条件中的范围、牌型和牌张合计不能超过{most}项。</translation>
    </message>
    <message>
        <source>At most {most} partnerships may have conditions.</source>
        <translation>最多只能为{most}对搭档设置条件。</translation>
    </message>
    <message>
        <source>“{text}” has a bracket without its pair.</source>
        <translation>“{text}”中的括号不成对。</translation>
    </message>
    <message>
        <source>“{text}” lacks a condition, or the word between two. Write S:hearts=4 or spades=4.</source>
        <translation>“{text}”缺少条件，或两个条件之间缺少连接词。写法如 S:hearts=4 or spades=4。</translation>
    </message>
    <message>
        <source>“{text}” names a seat twice. Name one seat or partnership at the start, and give another its own --require.</source>
        <translation>“{text}”中写了两次座位。请只在开头写一个座位或一对搭档，其他座位另写一个 --require。</translation>
    </message>
    <message>
        <source>“{text}” is not a shape. Write shape=5332 for any suits, or shape=4-4-1-4 for ♠ ♥ ♦ ♣ in turn.</source>
        <translation>“{text}”不是牌型。不限花色请写 shape=5332，按♠ ♥ ♦ ♣的顺序请写 shape=4-4-1-4。</translation>
    </message>
    <message>
        <source>The shape {shape} has {count} cards, but {seat} is dealt {size}.</source>
        <translation>牌型{shape}共{count}张，但{seat}发到{size}张。</translation>
    </message>
    <message>
        <source>Seats {seat} and {other} cannot meet their conditions together.</source>
        <translation>座位{seat}和{other}无法满足联手条件。</translation>
    </message>
    <message>
        <source>The conditions for {seats} contradict each other about who holds {cards}.</source>
        <translation>{seats}的条件在由谁持有{cards}上互相矛盾。</translation>
    </message>
    <message>
        <source>Only bridge boards have a dealer to turn to. Use --preset bridge.</source>
        <translation>只有桥牌才有发牌人，才能旋转。请使用 --preset bridge。</translation>
    </message>
    <message>
        <source>There is no lesson “{name}”. See --list-lessons.</source>
        <translation>没有名为“{name}”的课程。请查看 --list-lessons。</translation>
    </message>
    <message>
        <source>Keep Searching</source>
        <translation>继续搜索</translation>
    </message>
</context>
<context>
    <name>Counting</name>
    <message>
        <source>Insure at a true count of {index} or more</source>
        <translation>真数达到{index}时买保险</translation>
    </message>
    <message>
        <source>{cell}: {above} at {index} or more, otherwise {below}</source>
        <translation>{cell}：真数达到{index}时{above}，否则{below}</translation>
    </message>
    <message>
        <source>Cut card at {depth}% · Ramp {ramp} · Chart with Hi-Lo indices</source>
        <translation>切牌卡位于{depth}% · 下注梯度 {ramp} · 策略表加高低法偏离指数</translation>
    </message>
    <message>
        <source>Cut card at {depth}% · Ramp {ramp} · Chart only</source>
        <translation>切牌卡位于{depth}% · 下注梯度 {ramp} · 仅按策略表</translation>
    </message>
    <message>
        <source>Too few rounds to tell whether this plan wins or loses.</source>
        <translation>局数太少，还看不出此方案是赢是输。</translation>
    </message>
    <message>
        <source>Too few rounds to tell whether this plan wins or loses: so far {signed} units per 100 rounds, give or take {margin:.2f}.</source>
        <translation>局数太少，还看不出此方案是赢是输：目前每100局{signed}个单位，误差 ±{margin:.2f}。</translation>
    </message>
    <message>
        <source>This plan loses {units:.2f} units per 100 rounds, give or take {margin:.2f}.</source>
        <translation>此方案会输钱：每100局输{units:.2f}个单位，误差 ±{margin:.2f}。</translation>
    </message>
    <message>
        <source>This plan wins {units:.2f} units per 100 rounds, give or take {margin:.2f}.</source>
        <translation>此方案每100局赢{units:.2f}个单位，误差 ±{margin:.2f}。</translation>
    </message>
    <message>
        <source>About 19 times in 20, 100 rounds end between {low} and {high} units.</source>
        <translation>每打100局，输赢约有95%的可能落在{low}到{high}个单位之间。</translation>
    </message>
    <message>
        <source>The risk of ruin is unknown until more rounds are played.</source>
        <translation>需要更多局才能得知破产风险。</translation>
    </message>
    <message>
        <source>Risk of ruin 100%: at this rate, any bankroll runs out.</source>
        <translation>破产风险100%：照此下去，再多本金也会输光。</translation>
    </message>
    <message>
        <source>Risk of ruin {risk:.1%} with a bankroll of {bankroll} units.</source>
        <translation>本金为{bankroll}个单位时，破产风险为{risk:.1%}。</translation>
    </message>
    <message>
        <source>Rounds {rounds:,} · Average bet {bet:.2f} · Standard deviation {deviation:.2f} a round</source>
        <translation>局数{rounds:,} · 平均注额{bet:.2f} · 每局标准差{deviation:.2f}</translation>
    </message>
    <message>
        <source>{count} or less</source>
        <translation>{count}及以下</translation>
    </message>
    <message>
        <source>{count} or more</source>
        <translation>{count}及以上</translation>
    </message>
    <message>
        <source>True count {count}: {share:.1%} of rounds, advantage {value}%</source>
        <translation>真数{count}：占总局数的{share:.1%}，优势{value}%</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Give your count first, in the side panel.</source>
        <translation>请先在侧栏报出你的计数。</translation>
    </message>
    <message>
        <source>Give My Count</source>
        <translation>提交计数</translation>
    </message>
    <message>
        <source>Stop the Test</source>
        <translation>停止测验</translation>
    </message>
    <message>
        <source>The test · Rounds played: {count}</source>
        <translation>测验 · 已玩{count}局</translation>
    </message>
    <message>
        <source>Stop the test? It will not be marked.</source>
        <translation>停止测验吗？本次不会计分。</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>下注</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>A step is passed with {share:.0%} of the last {count} answers right.</source>
        <translation>最近{count}题答对{share:.0%}即为过关。</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>The List</source>
        <translation>一览表</translation>
    </message>
    <message>
        <source>Your Plan</source>
        <translation>你的方案</translation>
    </message>
    <message>
        <source>Not yet passed: {steps}. You may take the test anyway.</source>
        <translation>尚未过关：{steps}。你仍然可以参加测验。</translation>
    </message>
    <message>
        <source>Chips to bet, by true count</source>
        <translation>各真数下注的筹码</translation>
    </message>
    <message>
        <source>Start the Test</source>
        <translation>开始测验</translation>
    </message>
    <message>
        <source>The Last Report</source>
        <translation>上次的成绩单</translation>
    </message>
    <message>
        <source>The {count} Most Valuable</source>
        <translation>最重要的{count}条</translation>
    </message>
    <message>
        <source>All of Them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Index Plays</source>
        <translation>指数打法</translation>
    </message>
    <message>
        <source>True count {count}</source>
        <translation>真数{count}</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>At it or above</source>
        <translation>达到指数时</translation>
    </message>
    <message>
        <source>Under it</source>
        <translation>低于指数时</translation>
    </message>
    <message>
        <source>Your advantage, by true count</source>
        <translation>各真数下你的优势</translation>
    </message>
    <message>
        <source>Hour {number}</source>
        <translation>第{number}小时</translation>
    </message>
    <message>
        <source>Likely bankrolls, at 100 rounds an hour</source>
        <translation>资金的可能走势（每小时100局）</translation>
    </message>
    <message>
        <source>Units to bet, by true count</source>
        <translation>各真数下注的单位数</translation>
    </message>
    <message>
        <source>Chips a unit</source>
        <translation>每单位筹码</translation>
    </message>
    <message>
        <source>Bankroll, units</source>
        <translation>资金（单位）</translation>
    </message>
    <message>
        <source>Chips won in 100 rounds</source>
        <translation>每100局赢的筹码</translation>
    </message>
    <message>
        <source>Their usual spread</source>
        <translation>通常的波动</translation>
    </message>
    <message>
        <source>Average bet</source>
        <translation>平均下注</translation>
    </message>
    <message>
        <source>Risk of ruin</source>
        <translation>破产风险</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>{count:,} rounds played</source>
        <translation>已模拟{count:,}局</translation>
    </message>
    <message>
        <source>The table&apos;s limits make these bets {bets}.</source>
        <translation>受牌桌限注影响，实际下注为{bets}。</translation>
    </message>
    <message>
        <source>A bankroll of {chips} cannot cover a bet of {bet}.</source>
        <translation>{chips}的资金不够下{bet}的注。</translation>
    </message>
    <message>
        <source>A bankroll of {chips} is too small for these bets.</source>
        <translation>对这样的下注来说，{chips}的资金太少了。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>{count} · {share:.0%} of rounds</source>
        <translation>{count} · 占{share:.0%}</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Best 5%</source>
        <translation>最好的5%</translation>
    </message>
    <message>
        <source>Worst 5%</source>
        <translation>最差的5%</translation>
    </message>
    <message>
        <source>Too few rounds to tell whether this plan wins or loses. In one hour of three you win or lose over {spread:,.0f} chips.</source>
        <translation>局数太少，还看不出这个方案是赢是输。每三个小时中约有一个小时，输赢会超过{spread:,.0f}筹码。</translation>
    </message>
    <message>
        <source>This plan loses, and in the end takes any bankroll. Luck hides that: in one hour of three you win or lose over {spread:,.0f} chips.</source>
        <translation>这个方案会输，多少资金最终都会输光。运气会掩盖这一点：每三小时中就有一小时，输赢会超过{spread:,.0f}个筹码。</translation>
    </message>
    <message>
        <source>This plan wins, but luck is far wider: in one hour of three you are over {spread:,.0f} chips from the average. After {hours:,.0f} hours, one player in six is still behind.</source>
        <translation>这个方案能赢，但运气的影响大得多：每三小时中就有一小时，结果会偏离平均值{spread:,.0f}个筹码以上。玩满{hours:,.0f}小时，每六人中仍有一人是输的。</translation>
    </message>
    <message>
        <source>Your Report</source>
        <translation>成绩单</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>打法</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Your result was {net} chips. Over one shoe that is nearly all luck, and it is not marked.</source>
        <translation>本靴的输赢是{net}个筹码。一靴牌的输赢几乎全凭运气，不计入成绩。</translation>
    </message>
    <message>
        <source>Not one mistake.</source>
        <translation>一处错误也没有。</translation>
    </message>
    <message>
        <source>The count, running and true</source>
        <translation>流水数和真数</translation>
    </message>
    <message>
        <source>Single Cards</source>
        <translation>单张</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Whole Tables</source>
        <translation>整桌</translation>
    </message>
    <message>
        <source>Count Down a Deck</source>
        <translation>数完一副牌</translation>
    </message>
    <message>
        <source>{seconds:g} s a card</source>
        <translation>每张{seconds:g}秒</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Count the cards as they go by.</source>
        <translation>请边看牌边计数。</translation>
    </message>
    <message>
        <source>Next Card</source>
        <translation>下一张</translation>
    </message>
    <message>
        <source>Click Next Card or press Space, as fast as you can count.</source>
        <translation>点击“下一张”或按空格键，越快越好。</translation>
    </message>
    <message>
        <source>{cards} in {seconds:.1f} s</source>
        <translation>{cards}，用时{seconds:.1f}秒</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Best countdown {seconds:.1f} s</source>
        <translation>数完一副最快{seconds:.1f}秒</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>流水数是多少？</translation>
    </message>
    <message>
        <source>A shoe of {decks}</source>
        <translation>整靴{decks}</translation>
    </message>
    <message>
        <source>Running count {count}</source>
        <translation>流水数{count}</translation>
    </message>
    <message>
        <source>{running} ÷ {decks} decks left = {quotient}</source>
        <translation>{running} ÷ 剩余{decks}副 = {quotient}</translation>
    </message>
    <message>
        <source>How many decks are left?</source>
        <translation>还剩几副牌？</translation>
    </message>
    <message>
        <source>{discards} cards are in the tray, and {left} are left</source>
        <translation>弃牌盒里有{discards}张，还剩{left}张</translation>
    </message>
    <message>
        <source>What is the true count?</source>
        <translation>真数是多少？</translation>
    </message>
    <message>
        <source>How many units do you bet?</source>
        <translation>该下几个单位？</translation>
    </message>
    <message>
        <source>&amp;Drills and Counting Course…</source>
        <translation>练习和算牌课程(&amp;D)…</translation>
    </message>
    <message>
        <source>Basic Strategy</source>
        <translation>基本策略</translation>
    </message>
    <message>
        <source>Running Count</source>
        <translation>流水数</translation>
    </message>
    <message>
        <source>Decks Left</source>
        <translation>剩余副数</translation>
    </message>
    <message>
        <source>True Count</source>
        <translation>真数</translation>
    </message>
    <message>
        <source>Betting</source>
        <translation>下注</translation>
    </message>
    <message>
        <source>The Test</source>
        <translation>测验</translation>
    </message>
    <message>
        <source>Every hand has one best play against each dealer&apos;s card. Learn these first: counting gains nothing without them. A hand that you miss comes back.</source>
        <translation>每手牌对庄家的每张明牌都有一种最佳打法。先把它们学会，否则算牌也没有用。答错的牌还会再出现。</translation>
    </message>
    <message>
        <source>Start from 0. Add 1 for each 2 to 6, and take away 1 for each ten, picture or ace. A high and a low card cancel, so learn to see them in pairs.</source>
        <translation>从0开始。每张2到6加1，每张10、人头牌或A减1。一大一小正好抵消，所以要学会成对地看。</translation>
    </message>
    <message>
        <source>What is not in the discard tray is still to come. The dashed line is the whole shoe: judge the gap under it, to the nearest half deck.</source>
        <translation>不在弃牌盒里的牌都还没发出。虚线是整靴牌的高度：估计虚线下面的空隙，精确到半副。</translation>
    </message>
    <message>
        <source>Divide the running count by the decks left, and round down: +2.8 is +2, and −0.4 is −1. Bets and plays go by this true count.</source>
        <translation>用流水数除以剩余副数，再向下取整：+2.8算+2，−0.4算−1。下注和打法都看这个真数。</translation>
    </message>
    <message>
        <source>A few plays change with the true count. These are worked out for your table&apos;s rules, with the most valuable first.</source>
        <translation>有些打法会随真数改变。这些指数是按你的牌桌规则算出的，最重要的排在前面。</translation>
    </message>
    <message>
        <source>A counter wins by betting more when the true count is high. Set a bet for each count, and see what it brings over millions of rounds at your table.</source>
        <translation>算牌者靠在真数高时多下注来赢钱。为每个真数定好注额，看看在你的牌桌上玩几百万局会怎样。</translation>
    </message>
    <message>
        <source>Play a whole shoe at your table, with no coach, chart, log, Undo or card numbers. Bet by your ramp and use at least the 18 most valuable index plays. You are asked for the count after every fifth round and the last, and then get a report.</source>
        <translation>在你的牌桌上玩完一整靴，没有教练、策略表、记录、撤销和牌数提示。按你的梯度下注，至少使用最重要的18条指数打法。每五局和最后一局之后要报出计数，结束后给出成绩单。</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>尚未开始</translation>
    </message>
    <message>
        <source>{share:.0%} right</source>
        <translation>正确率{share:.0%}</translation>
    </message>
    <message>
        <source>{seconds:.1f} s each</source>
        <translation>每题{seconds:.1f}秒</translation>
    </message>
    <message>
        <source>{minutes} min {seconds} s</source>
        <translation>{minutes}分{seconds}秒</translation>
    </message>
    <message>
        <source>Not during the test.</source>
        <translation>测验期间不可用。</translation>
    </message>
    <message>
        <source>The bet, at true count {true}</source>
        <translation>下注（真数{true}）</translation>
    </message>
</context>
<context>
    <name>Dealing</name>
    <message>
        <source>&amp;Copy the Hands as Text</source>
        <translation>以文字复制手牌(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>牌桌(&amp;T)</translation>
    </message>
    <message>
        <source>Sort the hands</source>
        <translation>手牌排序</translation>
    </message>
    <message>
        <source>The cards are dealt. Click Shuffle or New Pack to gather them.</source>
        <translation>牌已发出。点击“洗牌”或“换新牌”把牌收回。</translation>
    </message>
    <message>
        <source>Shuffle &amp;and Deal</source>
        <translation>洗牌并发牌(&amp;A)</translation>
    </message>
    <message>
        <source>New &amp;Pack</source>
        <translation>换新牌(&amp;P)</translation>
    </message>
    <message>
        <source>Spread a new pack in order</source>
        <translation>按顺序摊开新牌</translation>
    </message>
    <message>
        <source>&amp;Shuffle</source>
        <translation>洗牌(&amp;S)</translation>
    </message>
    <message>
        <source>Shuffle the pack and spread it</source>
        <translation>洗牌并摊开</translation>
    </message>
    <message>
        <source>&amp;Cut</source>
        <translation>切牌(&amp;C)</translation>
    </message>
    <message>
        <source>Cut at random, or click a card to cut there</source>
        <translation>随机切牌，也可以点击一张牌从那里切</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>发牌(&amp;D)</translation>
    </message>
    <message>
        <source>Deal the pack as it lies</source>
        <translation>按现在的顺序发牌</translation>
    </message>
    <message>
        <source>No one shuffle gave these deals. Click Shuffle first.</source>
        <translation>这些牌不是一次洗牌得来的。请先点“洗牌”。</translation>
    </message>
    <message>
        <source>&amp;Before and After</source>
        <translation>洗牌前后(&amp;B)</translation>
    </message>
    <message>
        <source>Show the pack before and after the shuffle</source>
        <translation>同时显示洗牌前和洗牌后的整副牌</translation>
    </message>
    <message>
        <source>These cards have no seed that is known.</source>
        <translation>这些牌没有已知的种子。</translation>
    </message>
    <message>
        <source>The pack has {cards}, so other choices were lowered or dropped to fit.</source>
        <translation>一共只有{cards}牌，其他选项已相应减少或取消。</translation>
    </message>
    <message>
        <source>Before and after the shuffle</source>
        <translation>洗牌前后对照</translation>
    </message>
    <message>
        <source>Type or paste a seed first.</source>
        <translation>请先输入或粘贴种子。</translation>
    </message>
    <message>
        <source>Every hand is turned over.</source>
        <translation>各家的牌都扣着。</translation>
    </message>
    <message>
        <source>Deal from This Seed</source>
        <translation>用此种子发牌</translation>
    </message>
    <message>
        <source>Cop&amp;y the Seed</source>
        <translation>复制种子(&amp;Y)</translation>
    </message>
    <message>
        <source>Deal from a S&amp;eed…</source>
        <translation>用种子发牌(&amp;E)…</translation>
    </message>
    <message>
        <source>Seed copied. With the same setup it gives this deal again.</source>
        <translation>已复制种子。用相同的设置即可重现这次发牌。</translation>
    </message>
    <message>
        <source>Seed copied. To get this deal again, cut after {cards} too.</source>
        <translation>已复制种子。要重现这次发牌，还需切{cards}。</translation>
    </message>
    <message>
        <source>Cut after {cards}. Now click Deal.</source>
        <translation>已切{cards}。现在点击“发牌”。</translation>
    </message>
    <message>
        <source>A new pack, in order. Now click Shuffle.</source>
        <translation>这是按顺序排好的新牌。现在点击“洗牌”。</translation>
    </message>
    <message>
        <source>Shuffled. Click a card to cut there, or click Cut or Deal.</source>
        <translation>已洗好。点击一张牌从那里切牌，或点击“切牌”“发牌”。</translation>
    </message>
    <message>
        <source>Dealt {dealt} of {size}</source>
        <translation>已发{dealt}张，共{size}张</translation>
    </message>
    <message>
        <source>{name}: click to turn the hand over</source>
        <translation>{name}：点击把这手牌翻面</translation>
    </message>
    <message>
        <source>Click to spread or gather the undealt cards</source>
        <translation>点击摊开或收起剩余的牌</translation>
    </message>
    <message>
        <source>In Rounds</source>
        <translation>轮流发</translation>
    </message>
    <message>
        <source>In Blocks</source>
        <translation>每人一摞</translation>
    </message>
    <message>
        <source>No Cut</source>
        <translation>不切牌</translation>
    </message>
    <message>
        <source>At Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>By Suit</source>
        <translation>按花色</translation>
    </message>
    <message>
        <source>By Rank</source>
        <translation>按点数</translation>
    </message>
    <message>
        <source>As Dealt</source>
        <translation>按发牌顺序</translation>
    </message>
    <message>
        <source>Ascending</source>
        <translation>升序</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>降序</translation>
    </message>
    <message>
        <source>One Line per Suit</source>
        <translation>每种花色一行</translation>
    </message>
    <message>
        <source>Symbols: ♥A</source>
        <translation>符号：♥A</translation>
    </message>
    <message>
        <source>Letters: H(A)</source>
        <translation>字母：H(A)</translation>
    </message>
    <message>
        <source>All the Decks, Shared Out in Blocks</source>
        <translation>所有的牌平分，每人一摞</translation>
    </message>
    <message>
        <source>3 Players, 5 Cards Each, the Rest Shown</source>
        <translation>3人各发5张，亮出剩下的牌</translation>
    </message>
    <message>
        <source>4 Hands of 13 after a Cut, by Rank</source>
        <translation>切牌后4人各发13张，按点数排序</translation>
    </message>
    <message>
        <source>That card is on top already. Click another to cut there.</source>
        <translation>这张牌已经在最上面。请点击另一张牌切牌。</translation>
    </message>
    <message>
        <source>Click its new place, a card elsewhere to swap with, or a name to give it to.</source>
        <translation>点击新位置；点别家的牌可以交换，点名字可以把牌给他。</translation>
    </message>
    <message>
        <source>&amp;Quick Setups</source>
        <translation>快速设置(&amp;Q)</translation>
    </message>
    <message>
        <source>Player &amp;Names…</source>
        <translation>玩家名字(&amp;N)…</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Cards to move from the top to the bottom</source>
        <translation>从顶部移到底部的张数</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>副数</translation>
    </message>
    <message>
        <source>Jokers per Deck</source>
        <translation>每副大小王张数</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Cards Each</source>
        <translation>每人张数</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>发牌方式</translation>
    </message>
    <message>
        <source>Cut First</source>
        <translation>发牌前切牌</translation>
    </message>
    <message>
        <source>Deal the cards first.</source>
        <translation>请先发牌。</translation>
    </message>
    <message>
        <source>Every card has been dealt. Choose fewer cards each to leave some.</source>
        <translation>牌已全部发完。减少每人张数即可留下一些。</translation>
    </message>
    <message>
        <source>Reverse the Order</source>
        <translation>反转顺序</translation>
    </message>
    <message>
        <source>Turn All Face &amp;Up</source>
        <translation>全部正面朝上(&amp;U)</translation>
    </message>
    <message>
        <source>Turn All Face &amp;Down</source>
        <translation>全部背面朝上(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Spread the Undealt Cards</source>
        <translation>摊开剩余的牌(&amp;S)</translation>
    </message>
    <message>
        <source>Undealt</source>
        <translation>剩余的牌</translation>
    </message>
    <message>
        <source>&amp;Notation</source>
        <translation>记法(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Hands</source>
        <translation>手牌(&amp;H)</translation>
    </message>
    <message>
        <source>The pack has too few cards for that.</source>
        <translation>牌的张数不够。</translation>
    </message>
    <message>
        <source>{title} (1 to {high}):</source>
        <translation>{title}（1到{high}）：</translation>
    </message>
    <message>
        <source>Another Number…</source>
        <translation>其他数目…</translation>
    </message>
    <message>
        <source>Player Names</source>
        <translation>玩家名字</translation>
    </message>
    <message>
        <source>Jokers per deck</source>
        <translation>每副大小王</translation>
    </message>
    <message>
        <source>Cards each</source>
        <translation>每人张数</translation>
    </message>
    <message>
        <source>Cut first</source>
        <translation>发牌前切牌</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>未洗牌</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Any text is a seed. With the same setup it gives the same deal.</source>
        <translation>任何文字都可以作种子。设置相同时，发出的牌也相同。</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快捷</translation>
    </message>
    <message>
        <source>Quick Setups</source>
        <translation>快速设置</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Position…</source>
        <translation>指定位置…</translation>
    </message>
    <message>
        <source>Hidden with the hands</source>
        <translation>有牌扣着，种子也不显示</translation>
    </message>
    <message>
        <source>Hands as text</source>
        <translation>手牌文字</translation>
    </message>
    <message>
        <source>jokers per deck: {count}</source>
        <translation>每副{count}张大小王</translation>
    </message>
    <message>
        <source>cut after {cards}</source>
        <translation>切{cards}</translation>
    </message>
    <message>
        <source>cut at random</source>
        <translation>随机切牌</translation>
    </message>
    <message>
        <source>1 player</source>
        <translation>1个人</translation>
    </message>
    <message>
        <source>{count} players</source>
        <translation>{count}个人</translation>
    </message>
    <message>
        <source>all cards dealt</source>
        <translation>全部发完</translation>
    </message>
    <message>
        <source>{cards} each</source>
        <translation>每人{cards}</translation>
    </message>
    <message>
        <source>in rounds</source>
        <translation>轮流发</translation>
    </message>
    <message>
        <source>in blocks</source>
        <translation>每人一摞</translation>
    </message>
    <message>
        <source>Dealt to order: not for tournament play</source>
        <translation>按条件发牌：不可用于比赛</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>已封存</translation>
    </message>
    <message>
        <source>{source} · not for {boards}</source>
        <translation>{source} · 不适用于{boards}</translation>
    </message>
    <message>
        <source>Dealt hands</source>
        <translation>发牌结果</translation>
    </message>
    <message>
        <source>Entered</source>
        <translation>手工录入</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>第{number}次发牌</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Exported by Card Table</source>
        <translation>由牌桌导出</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>新牌</translation>
    </message>
    <message>
        <source>Shuffled pack</source>
        <translation>洗好的牌</translation>
    </message>
    <message>
        <source>dealt to order</source>
        <translation>按条件发牌</translation>
    </message>
    <message>
        <source>Before the shuffle</source>
        <translation>洗牌前</translation>
    </message>
    <message>
        <source>After the shuffle</source>
        <translation>洗牌后</translation>
    </message>
    <message>
        <source>in the same place: {count}</source>
        <translation>位置未变：{count}张</translation>
    </message>
    <message>
        <source>After the shuffle and the cut</source>
        <translation>洗牌并切牌后</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Fewer Options</source>
        <translation>收起选项</translation>
    </message>
    <message>
        <source>More Options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Drag a card along its hand, or onto another hand’s to swap them. Click a name to turn it over.</source>
        <translation>拖动一张牌可以调整顺序，拖到别家的牌上就互换。点击名字可以翻面。</translation>
    </message>
    <message>
        <source>Jokers, the pack, the cut, the seed, and sets of deals</source>
        <translation>大小王、用牌、切牌、种子，以及成组发牌</translation>
    </message>
</context>
<context>
    <name>Doudizhu</name>
    <message>
        <source>One landlord against two peasants</source>
        <translation>一个地主，两个农民</translation>
    </message>
    <message>
        <source>Each player has 17 cards. One becomes the landlord, takes the three cards of the kitty, and leads. The landlord wins by being the first to play every card; the peasants both win if either of them is.</source>
        <translation>每人17张牌。一人当地主，拿三张底牌，先出牌。地主先出完牌，地主获胜；任何一个农民先出完，两个农民一起获胜。</translation>
    </message>
    <message>
        <source>The bidding at this table</source>
        <translation>本桌的叫牌规则</translation>
    </message>
    <message>
        <source>Ranks run from 3 up to the ace, the 2 and the two jokers; suits do not count. A play is beaten by a higher one of the same kind and length. When the other two pass, lead anything. Click cards, or sweep across them, to choose them, and right-click to play them.</source>
        <translation>从小到大是3到A、2、小王、大王，不分花色。牌型和张数相同、点数更大才能管上。另外两家都不出，就可以随意出牌。点击或划过手牌即可选牌，点右键出牌。</translation>
    </message>
    <message>
        <source>A straight has five cards or more, a run of pairs three pairs, and a plane two trios; none goes past the ace.</source>
        <translation>顺子至少五张，连对至少三对，飞机至少两个三张，都最多连到A。</translation>
    </message>
    <message>
        <source>Kickers</source>
        <translation>带牌</translation>
    </message>
    <message>
        <source>A trio may carry a single card or a pair. The trios of a plane all carry singles, or all carry different pairs. Four of a kind may carry two cards or two different pairs, and is then no bomb. Kickers may be 2s or one joker, but not both jokers, four of a kind or the rank that carries them. They never count in beating a play.</source>
        <translation>三张可以带一张单牌或一对。飞机的翅膀要么都是单牌，要么都是不同的对子。四张可以带两张牌或两个不同的对子，这时不算炸弹。可以带2或一张王，但不能带双王、炸弹，也不能带与主牌点数相同的牌。比大小时不看带的牌。</translation>
    </message>
    <message>
        <source>A bomb beats any other kind of play, and the two jokers beat everything. Each doubles the stake, and so does a spring, where the peasants never play or the landlord plays only once. The landlord wins that from each peasant, or pays it.</source>
        <translation>炸弹比其他牌型都大，王炸最大。每出一个，分数翻一倍；春天（农民一张没出）和反春（地主只出了一手）也翻倍。地主与每个农民分别按这个分数结算。</translation>
    </message>
    <message>
        <source>In turn, each player may call to be the landlord, for a stake of 1. Those after the caller may each rob that place once, and if one does, the caller may rob it back. Each robbery doubles the stake, and the last to call or rob is the landlord.</source>
        <translation>轮流叫地主，底分1分。有人叫了以后，后面的人各可以抢一次；只要有人抢，叫地主的人还可以再抢一次。每抢一次翻一倍，最后叫或抢的人当地主。</translation>
    </message>
    <message>
        <source>In turn, each player bids 1, 2 or 3, above the last bid, or passes. The highest bidder is the landlord, and that bid is the stake.</source>
        <translation>轮流叫1分、2分、3分或不叫，后叫的必须更高。叫分最高的人当地主，所叫的分就是底分。</translation>
    </message>
    <message>
        <source>If all pass, the cards are dealt again.</source>
        <translation>三家都不叫，就重新发牌。</translation>
    </message>
    <message>
        <source>After the kitty is shown, each peasant and then the landlord may double. A peasant’s double counts only between that peasant and the landlord.</source>
        <translation>亮出底牌后，两个农民和地主依次可以加倍。农民加倍只算在他和地主之间。</translation>
    </message>
    <message>
        <source>Before leading, the landlord may turn the hand face up, which doubles all.</source>
        <translation>地主出牌前可以明牌，三家的输赢都翻倍。</translation>
    </message>
    <message>
        <source>Setup has other rules.</source>
        <translation>在“设置”里可以换别的规则。</translation>
    </message>
    <message>
        <source>Beat the last play, or pass</source>
        <translation>管上，或者不出</translation>
    </message>
    <message>
        <source>Longer plays</source>
        <translation>顺子、连对和飞机</translation>
    </message>
    <message>
        <source>Bombs double the score</source>
        <translation>炸弹翻倍</translation>
    </message>
    <message>
        <source>Kitty</source>
        <translation>底牌</translation>
    </message>
    <message>
        <source>Last play</source>
        <translation>最后一手</translation>
    </message>
    <message>
        <source>Plans its hand, and helps its partner.</source>
        <translation>会理牌，也会配合队友。</translation>
    </message>
    <message>
        <source>Counts the cards, and thinks the deal through.</source>
        <translation>会记牌，能把整局算到底。</translation>
    </message>
    <message>
        <source>Bid to be the landlord, or pass.</source>
        <translation>叫分抢地主，或者不叫。</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>本局</translation>
    </message>
    <message>
        <source>Dou Dizhu</source>
        <translation>斗地主</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>下家</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>上家</translation>
    </message>
    <message>
        <source>Landlord</source>
        <translation>地主</translation>
    </message>
    <message>
        <source>Peasant</source>
        <translation>农民</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>不出</translation>
    </message>
    <message>
        <source>1 card left!</source>
        <translation>只剩1张！</translation>
    </message>
    <message>
        <source>2 cards left!</source>
        <translation>只剩2张！</translation>
    </message>
    <message>
        <source>Stake {stake} × {multiplier}</source>
        <translation>底分{stake} × {multiplier}倍</translation>
    </message>
    <message>
        <source>The landlord wins</source>
        <translation>地主获胜</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>The peasants win</source>
        <translation>农民获胜</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>春天</translation>
    </message>
    <message>
        <source>Anti-spring</source>
        <translation>反春</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>Nobody bid, so the cards are dealt again</source>
        <translation>没人叫分，重新发牌</translation>
    </message>
    <message>
        <source>Landlord: {name}. Kitty: {cards}</source>
        <translation>地主：{name}。底牌：{cards}</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>单张</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>三张</translation>
    </message>
    <message>
        <source>Trio with a single</source>
        <translation>三带一</translation>
    </message>
    <message>
        <source>Trio with a pair</source>
        <translation>三带一对</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>顺子</translation>
    </message>
    <message>
        <source>Run of pairs</source>
        <translation>连对</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>飞机</translation>
    </message>
    <message>
        <source>Plane with singles</source>
        <translation>飞机带单</translation>
    </message>
    <message>
        <source>Plane with pairs</source>
        <translation>飞机带对</translation>
    </message>
    <message>
        <source>Four with two singles</source>
        <translation>四带二</translation>
    </message>
    <message>
        <source>Four with two pairs</source>
        <translation>四带两对</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>王炸</translation>
    </message>
    <message>
        <source>Small joker</source>
        <translation>小王</translation>
    </message>
    <message>
        <source>Big joker</source>
        <translation>大王</translation>
    </message>
    <message>
        <source>“{text}” is not a rank. The ranks are {ranks}.</source>
        <translation>“{text}”不是点数。可用的点数是{ranks}。</translation>
    </message>
    <message>
        <source>There are {count} cards of rank {rank}, but the pack has {most}.</source>
        <translation>{rank}出现了{count}张，但一副牌里只有{most}张。</translation>
    </message>
    <message>
        <source>No play has more than 20 cards.</source>
        <translation>一手牌最多20张。</translation>
    </message>
    <message>
        <source>Two cards must be a pair, or both jokers.</source>
        <translation>两张牌只能是对子或王炸。</translation>
    </message>
    <message>
        <source>A straight needs at least five cards in a row.</source>
        <translation>顺子至少要五张相连的牌。</translation>
    </message>
    <message>
        <source>A run of pairs needs at least three pairs in a row.</source>
        <translation>连对至少要三个相连的对子。</translation>
    </message>
    <message>
        <source>A straight, a run of pairs or a plane stops at the ace: no 2 and no joker.</source>
        <translation>顺子、连对和飞机最大到A，不能连2和王。</translation>
    </message>
    <message>
        <source>The ranks of a straight, a run of pairs or a plane must have no gap.</source>
        <translation>顺子、连对和飞机的点数必须相连，不能断开。</translation>
    </message>
    <message>
        <source>A trio takes one single or one pair.</source>
        <translation>三张只能带一张单牌或一对。</translation>
    </message>
    <message>
        <source>A plane is trios in a row, with one single for each or one pair for each.</source>
        <translation>飞机是相连的三张，每组各带一张单牌，或各带一对。</translation>
    </message>
    <message>
        <source>Four of a kind takes two singles or two different pairs.</source>
        <translation>四张只能带两张单牌，或两个不同的对子。</translation>
    </message>
    <message>
        <source>The two jokers cannot both be kickers.</source>
        <translation>大小王不能一起被带出。</translation>
    </message>
    <message>
        <source>A plane cannot hold all four cards of a rank.</source>
        <translation>飞机里不能有四张相同的牌。</translation>
    </message>
    <message>
        <source>Singles and pairs cannot be mixed, except as the kickers of a plane.</source>
        <translation>单牌和对子不能混着出，除非是飞机的翅膀。</translation>
    </message>
    <message>
        <source>Whoever leads must play, and cannot pass.</source>
        <translation>轮到先出的人必须出牌，不能不出。</translation>
    </message>
    <message>
        <source>Answer with the same kind of play, a bomb or the rocket.</source>
        <translation>要用相同的牌型、炸弹或王炸才能管上。</translation>
    </message>
    <message>
        <source>The answer must have as many cards: {needed}, not {count}.</source>
        <translation>张数必须相同：要{needed}张，不是{count}张。</translation>
    </message>
    <message>
        <source>The answer must be of a higher rank. Kickers do not count.</source>
        <translation>点数更大才能管上，带的牌不比大小。</translation>
    </message>
    <message>
        <source>Only a higher bomb or the rocket beats a bomb.</source>
        <translation>只有更大的炸弹或王炸才能管上炸弹。</translation>
    </message>
    <message>
        <source>Nothing beats the rocket.</source>
        <translation>王炸最大，什么牌都管不上。</translation>
    </message>
    <message>
        <source>The kitty has three cards, not {count}.</source>
        <translation>底牌是三张，不是{count}张。</translation>
    </message>
    <message>
        <source>Play {number} breaks a rule. {cause}</source>
        <translation>第{number}手不合规则。{cause}</translation>
    </message>
    <message>
        <source>The deal is over: seat {seat} went out at play {number}.</source>
        <translation>这一局已结束：座位{seat}在第{number}手出完了牌。</translation>
    </message>
    <message>
        <source>At play {number}, seat {seat} plays more cards than it has.</source>
        <translation>第{number}手，座位{seat}出的牌比手里剩的还多。</translation>
    </message>
    <message>
        <source>It is the turn of seat {turn}, not of seat {seat}.</source>
        <translation>现在轮到座位{turn}，不是座位{seat}。</translation>
    </message>
    <message>
        <source>After these plays the hand must have {needed} cards, not {count}.</source>
        <translation>出过这些牌后，手里应有{needed}张，不是{count}张。</translation>
    </message>
    <message>
        <source>The landlord cannot have held the kitty, {kitty}.</source>
        <translation>地主不可能拿到过底牌{kitty}。</translation>
    </message>
    <message>
        <source>The kitty, which the landlord takes</source>
        <translation>底牌，归地主所有</translation>
    </message>
    <message>
        <source>Bid 1, 2 or 3 points</source>
        <translation>叫分：1分、2分、3分</translation>
    </message>
    <message>
        <source>Call and rob: each robbery doubles</source>
        <translation>叫地主、抢地主：每抢一次翻一倍</translation>
    </message>
    <message>
        <source>Bidding</source>
        <translation>叫牌方式</translation>
    </message>
    <message>
        <source>Each player may double after the kitty</source>
        <translation>加倍：亮出底牌后，每家都可以加倍</translation>
    </message>
    <message>
        <source>The landlord may play face up, for double</source>
        <translation>明牌：地主可以亮着牌打，输赢翻倍</translation>
    </message>
    <message>
        <source>The landlord played only once</source>
        <translation>地主只出了一手牌</translation>
    </message>
    <message>
        <source>The peasants never played a card</source>
        <translation>农民一张牌也没出</translation>
    </message>
    <message>
        <source>Stake {stake}</source>
        <translation>底分{stake}</translation>
    </message>
    <message>
        <source>{role} ×2</source>
        <translation>{role}（加倍）</translation>
    </message>
    <message>
        <source>Be the first to play all your cards. The landlord plays alone; the two peasants both win if either goes out first.</source>
        <translation>先出完牌的一方获胜。地主一人一方；两个农民只要有一人先出完，就一起获胜。</translation>
    </message>
    <message>
        <source>Be Landlord</source>
        <translation>叫地主</translation>
    </message>
    <message>
        <source>No Rob</source>
        <translation>不抢</translation>
    </message>
    <message>
        <source>Rob</source>
        <translation>抢地主</translation>
    </message>
    <message>
        <source>No Double</source>
        <translation>不加倍</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Keep Hidden</source>
        <translation>不明牌</translation>
    </message>
    <message>
        <source>Show Hand</source>
        <translation>明牌</translation>
    </message>
    <message>
        <source>Will you be the landlord?</source>
        <translation>要叫地主吗？</translation>
    </message>
    <message>
        <source>Rob the landlord’s place? That doubles the stake.</source>
        <translation>要抢地主吗？每抢一次，倍数翻一倍。</translation>
    </message>
    <message>
        <source>Double what you will win or lose?</source>
        <translation>要加倍吗？你的输赢都会翻倍。</translation>
    </message>
    <message>
        <source>Play with your cards face up? That doubles the stake.</source>
        <translation>要明牌吗？亮着牌打，倍数翻一倍。</translation>
    </message>
    <message>
        <source>Robbed</source>
        <translation>抢地主</translation>
    </message>
    <message>
        <source>Landlord’s double</source>
        <translation>地主加倍</translation>
    </message>
    <message>
        <source>Peasant’s double</source>
        <translation>农民加倍</translation>
    </message>
    <message>
        <source>Open hand</source>
        <translation>明牌</translation>
    </message>
    <message>
        <source>Points are not being bid now.</source>
        <translation>现在不是叫分。</translation>
    </message>
    <message>
        <source>The landlord&apos;s hand cannot be {cards}.</source>
        <translation>地主的手牌不可能是{cards}。</translation>
    </message>
    <message>
        <source>About {points} points: {play}</source>
        <translation>约{points}分：{play}</translation>
    </message>
    <message>
        <source>You chose {play}. From what you could see, Hard chooses {better}, and expects to score about {points} points more.</source>
        <translation>你的选择是{play}。根据你当时能看到的牌，电脑高手会选{better}，估计多得约{points}分。</translation>
    </message>
    <message>
        <source>face up, you win {wins} of deals.</source>
        <translation>这样你的胜率是{wins}。</translation>
    </message>
    <message>
        <source>you win {wins} of deals.</source>
        <translation>你的胜率是{wins}。</translation>
    </message>
    <message>
        <source>as the landlord you win {wins} of deals.</source>
        <translation>当地主的胜率是{wins}。</translation>
    </message>
    <message>
        <source>{chance} Expect {points} points, and {others} with “{other}”.</source>
        <translation>{chance}预计得{points}分，选“{other}”是{others}分。</translation>
    </message>
    <message>
        <source>with {other}</source>
        <translation>出{other}</translation>
    </message>
    <message>
        <source>by passing</source>
        <translation>不出</translation>
    </message>
    <message>
        <source>{reason} You win {wins} of deals, and {other_wins} {instead}.</source>
        <translation>{reason}胜率{wins}，{instead}则是{other_wins}。</translation>
    </message>
    <message>
        <source>nothing in your hand beats it.</source>
        <translation>手里没有能管上的牌。</translation>
    </message>
    <message>
        <source>it empties your hand.</source>
        <translation>一手出完。</translation>
    </message>
    <message>
        <source>a sure win. You can keep the lead until you are out.</source>
        <translation>稳赢，别人都要不起，可以一路出完。</translation>
    </message>
    <message>
        <source>a sure win, and your bomb doubles it.</source>
        <translation>稳赢，炸弹还能翻倍。</translation>
    </message>
    <message>
        <source>bombing would double a deal that you lose {losses} of the time.</source>
        <translation>炸了也有{losses}会输，还要多输一倍。</translation>
    </message>
    <message>
        <source>it doubles a deal that you win {wins} of the time. Expect {score} points, and {other_score} {instead}.</source>
        <translation>胜率{wins}，值得炸了翻倍。预计得{score}分，{instead}则是{other_score}分。</translation>
    </message>
    <message>
        <source>it stops a spring. Expect {score} points, and {other_score} {instead}.</source>
        <translation>免得被打春天。预计得{score}分，{instead}则是{other_score}分。</translation>
    </message>
    <message>
        <source>it breaks up your bomb, and still scores more. Expect {score} points, and {other_score} {instead}.</source>
        <translation>虽然要拆炸弹，得分仍然更高。预计得{score}分，{instead}则是{other_score}分。</translation>
    </message>
    <message>
        <source>the doublings that may follow favour it. Expect {score} points, and {other_score} {instead}.</source>
        <translation>算上可能的翻倍更划算。预计得{score}分，{instead}则是{other_score}分。</translation>
    </message>
    <message>
        <source>against perfect play you win {solved} of the possible deals, and {other_solved} {instead}.</source>
        <translation>就算对方不出错，可能的牌型里也能赢{solved}，{instead}则是{other_solved}。</translation>
    </message>
    <message>
        <source>the deal looks lost, whatever you play.</source>
        <translation>这局怎么出都很难赢了。</translation>
    </message>
    <message>
        <source>nothing to choose. You win {wins} of deals, and {other_wins} {instead}.</source>
        <translation>两种打法一样好。胜率{wins}，{instead}是{other_wins}。</translation>
    </message>
    <message>
        <source>the other side goes out at once in {loses_at_once} of deals, but in {other_loses_at_once} {instead}.</source>
        <translation>对方马上走掉的可能是{loses_at_once}，{instead}则有{other_loses_at_once}。</translation>
    </message>
    <message>
        <source>your partner goes out next in {wins_at_once} of deals.</source>
        <translation>队友有{wins_at_once}的可能接着走掉。</translation>
    </message>
    <message>
        <source>let your partner’s play stand.</source>
        <translation>别压队友的牌。</translation>
    </message>
    <message>
        <source>your bomb is needed later.</source>
        <translation>炸弹留到后面用。</translation>
    </message>
    <message>
        <source>it keeps {cards} together.</source>
        <translation>不拆{cards}。</translation>
    </message>
    <message>
        <source>it holds the lead {stands} of the time.</source>
        <translation>有{stands}的把握拿到牌权。</translation>
    </message>
    <message>
        <source>the rest of your hand is one play.</source>
        <translation>剩下的牌正好一手。</translation>
    </message>
    <message>
        <source>it leaves you fewer plays to make.</source>
        <translation>剩下的手数更少。</translation>
    </message>
    <message>
        <source>a pass gives the other side the lead.</source>
        <translation>再不管，牌权就归对方了。</translation>
    </message>
    <message>
        <source>it sheds cards that you can spare.</source>
        <translation>顺手过掉闲牌。</translation>
    </message>
    <message>
        <source>the other side must pay more to beat it.</source>
        <translation>顶一手，逼对方出大牌。</translation>
    </message>
    <message>
        <source>{cards} may win the lead back.</source>
        <translation>之后可以用{cards}收回牌权。</translation>
    </message>
    <message>
        <source>it sheds {count} cards at once.</source>
        <translation>一手走掉{count}张。</translation>
    </message>
    <message>
        <source>keep {cards} for later.</source>
        <translation>{cards}留到后面用。</translation>
    </message>
    <message>
        <source>{reason} You would do about as well {instead}.</source>
        <translation>{reason}{instead}也差不多。</translation>
    </message>
</context>
<context>
    <name>Drill</name>
    <message>
        <source>missed before</source>
        <translation>上次答错</translation>
    </message>
    <message>
        <source>Answer first.</source>
        <translation>请先作答。</translation>
    </message>
    <message>
        <source>Go on to the next question first.</source>
        <translation>请先进入下一题。</translation>
    </message>
    <message>
        <source>Right: {answer}</source>
        <translation>正确：{answer}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>This hand does not allow that.</source>
        <translation>这手牌不能这样做。</translation>
    </message>
    <message>
        <source>{why}. {move} loses {cost:.1%} of the bet more, on average.</source>
        <translation>{why}。{move}平均要多输赌注的{cost:.1%}。</translation>
    </message>
    <message>
        <source>With these very cards {move} is as good, but the chart goes by all hands of this total.</source>
        <translation>就这几张牌而言，{move}也一样好，但策略表要兼顾同点数的所有牌型。</translation>
    </message>
    <message>
        <source>Right {right} of {asked} · In a row {streak} · To repeat {misses}</source>
        <translation>答对{right}/{asked} · 连对{streak} · 待复习{misses}</translation>
    </message>
    <message>
        <source>A quiz: which move is best?</source>
        <translation>考一考：哪一步最好？</translation>
    </message>
    <message>
        <source>Wrong: the answer is {answer}</source>
        <translation>错了：应该是{answer}</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>Auction</source>
        <translation>叫牌</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>退回一步</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>All Pass</source>
        <translation>都不叫</translation>
    </message>
    <message>
        <source>The auction is over.</source>
        <translation>叫牌已经结束。</translation>
    </message>
    <message>
        <source>Only an opponent’s bid can be doubled.</source>
        <translation>只能对对方的叫品加倍。</translation>
    </message>
    <message>
        <source>Only an opponent’s double can be redoubled.</source>
        <translation>只能在对方加倍后再加倍。</translation>
    </message>
    <message>
        <source>A bid must be higher than the last one.</source>
        <translation>叫品必须高于上一个。</translation>
    </message>
    <message>
        <source>{seat} to call</source>
        <translation>轮到{seat}叫牌</translation>
    </message>
    <message>
        <source>What {call} means</source>
        <translation>{call}的含义</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>发牌人</translation>
    </message>
    <message>
        <source>Vulnerability</source>
        <translation>局况</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A note on this deal</source>
        <translation>给这副牌写备注</translation>
    </message>
    <message>
        <source>A note holds at most {count:,} characters.</source>
        <translation>备注最多{count:,}个字。</translation>
    </message>
    <message>
        <source>The note shows when every hand is face up.</source>
        <translation>各家的牌都翻开后才显示备注。</translation>
    </message>
    <message>
        <source>No contract yet</source>
        <translation>尚无定约</translation>
    </message>
    <message>
        <source>Makeable contracts show when every hand is face up.</source>
        <translation>各家的牌都翻开后才显示可成定约。</translation>
    </message>
    <message>
        <source>Makeable contracts need four hands of 13 cards.</source>
        <translation>四家各有13张牌才能计算可成定约。</translation>
    </message>
    <message>
        <source>This deal could not be solved.</source>
        <translation>这副牌未能算出结果。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Enter a Deal</source>
        <translation>输入一副牌</translation>
    </message>
    <message>
        <source>Edit the Cards</source>
        <translation>编辑各家的牌</translation>
    </message>
    <message>
        <source>Deal the Rest at Random</source>
        <translation>其余随机发</translation>
    </message>
    <message>
        <source>Choose a hand and click its cards, or type it: ♠AKQ ♥J9, AKQ.J9.. or AKxx Qxx xxx Kxx</source>
        <translation>先选一家，再点击要给它的牌；也可以直接输入：♠AKQ ♥J9、AKQ.J9.. 或 AKxx Qxx xxx Kxx</translation>
    </message>
    <message>
        <source>No hand has a card yet.</source>
        <translation>还没有给任何一家发牌。</translation>
    </message>
    <message>
        <source>The last hand takes the cards that are left.</source>
        <translation>剩下的牌归最后一家。</translation>
    </message>
    <message>
        <source>Every hand is full.</source>
        <translation>各家的牌都齐了。</translation>
    </message>
    <message>
        <source>Not every hand is its full size. Left undealt: {cards}.</source>
        <translation>有的手牌张数不对。未发：{cards}。</translation>
    </message>
    <message>
        <source>Renum&amp;ber…</source>
        <translation>重新编号(&amp;B)…</translation>
    </message>
    <message>
        <source>This Deal</source>
        <translation>这副牌</translation>
    </message>
    <message>
        <source>That is for bridge boards. Choose the Bridge preset.</source>
        <translation>这只适用于桥牌。请选择“桥牌”预设。</translation>
    </message>
    <message>
        <source>Turn all the hands face up first.</source>
        <translation>请先把各家的牌都翻开。</translation>
    </message>
    <message>
        <source>A &amp;Random Deal</source>
        <translation>随机发一副(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Enter a Deal…</source>
        <translation>输入一副牌(&amp;E)…</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>从文件(&amp;F)…</translation>
    </message>
    <message>
        <source>From the &amp;Clipboard</source>
        <translation>从剪贴板(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add Deals</source>
        <translation>添加牌局(&amp;A)</translation>
    </message>
    <message>
        <source>A set needs at least one deal.</source>
        <translation>至少要保留一副牌。</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Edit the Cards…</source>
        <translation>编辑各家的牌(&amp;E)…</translation>
    </message>
    <message>
        <source>Deal This One A&amp;gain</source>
        <translation>重发这一副(&amp;G)</translation>
    </message>
    <message>
        <source>A&amp;uction…</source>
        <translation>叫牌(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Rotate Clockwise</source>
        <translation>顺时针转一家(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate Anticlock&amp;wise</source>
        <translation>逆时针转一家(&amp;W)</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Dupli&amp;cate</source>
        <translation>复制一副(&amp;C)</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>本副</translation>
    </message>
    <message>
        <source>No seed gives this deal</source>
        <translation>这副牌不是由种子发出的</translation>
    </message>
    <message>
        <source>The set has been edited. Change each board’s own dealer.</source>
        <translation>这组牌局已经编辑过，请逐副更改发牌人。</translation>
    </message>
    <message>
        <source>&amp;Event, Site and Date…</source>
        <translation>赛事、地点和日期(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;This Deal</source>
        <translation>这副牌(&amp;T)</translation>
    </message>
    <message>
        <source>Find the &amp;Makeable Contracts</source>
        <translation>计算可成定约(&amp;M)</translation>
    </message>
    <message>
        <source>Changing the set…</source>
        <translation>正在修改这组牌局…</translation>
    </message>
    <message>
        <source>Event, Site and Date</source>
        <translation>赛事、地点和日期</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The day of printing</source>
        <translation>用打印当天的日期</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>重新编号</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>起始编号</translation>
    </message>
    <message>
        <source>Give each board its number’s dealer and vulnerability</source>
        <translation>按新编号设定发牌人和局况</translation>
    </message>
    <message>
        <source>The hands turn with the dealer, so that every auction still fits.</source>
        <translation>四手牌随发牌人一起转动，叫牌过程仍然有效。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Drop to swap {card} with {other}.</source>
        <translation>松开即把{card}与{other}交换。</translation>
    </message>
    <message>
        <source>Drop to leave {card} undealt.</source>
        <translation>松开即把{card}放回未发的牌。</translation>
    </message>
    <message>
        <source>Drop to give {card} to {other}.</source>
        <translation>松开即把{card}给{other}。</translation>
    </message>
    <message>
        <source>Drop a card on another to swap them, or on a name to give it.</source>
        <translation>把牌放到另一张牌上可以交换，放到名字上可以给那一家。</translation>
    </message>
    <message>
        <source>{count} too many</source>
        <translation>多{count}张</translation>
    </message>
    <message>
        <source>{count} short</source>
        <translation>少{count}张</translation>
    </message>
    <message>
        <source>The set is too large for that: it would change more than {most:,} cards.</source>
        <translation>这组牌太大：这一操作会改动{most:,}张以上的牌。</translation>
    </message>
    <message>
        <source>{card} is not in this pack.</source>
        <translation>这副牌里没有{card}。</translation>
    </message>
    <message>
        <source>{seat} already has {card}.</source>
        <translation>{card}已经在{seat}手里。</translation>
    </message>
    <message>
        <source>There are too few small cards left in {suit} for every x.</source>
        <translation>{suit}剩下的小牌不够分给每个 x。</translation>
    </message>
    <message>
        <source>{card} is there {copies} times, but the pack has {most}.</source>
        <translation>{card}出现了{copies}次，但整副牌里只有{most}张。</translation>
    </message>
    <message>
        <source>the auction</source>
        <translation>叫牌过程</translation>
    </message>
    <message>
        <source>the contract</source>
        <translation>定约</translation>
    </message>
    <message>
        <source>the play</source>
        <translation>打牌过程</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>the file’s analysis and scores</source>
        <translation>文件里的分析和得分</translation>
    </message>
    <message>
        <source>Dropped, as no longer fitting: {parts}. Undo brings it back.</source>
        <translation>以下内容已不适用，故删去：{parts}。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Check the note: the deal has changed.</source>
        <translation>这副牌已改动，请核对备注。</translation>
    </message>
    <message>
        <source>Check the notes on boards {numbers}: they have changed.</source>
        <translation>第{numbers}副已改动，请核对备注。</translation>
    </message>
    <message>
        <source>{count} deals</source>
        <translation>{count}副</translation>
    </message>
    <message>
        <source>The sealed set was replaced. Undo or File › Open Recent brings it back.</source>
        <translation>封存的牌局已被替换。可以撤销，或从“文件 › 最近打开”找回。</translation>
    </message>
    <message>
        <source>The edited set was replaced. Undo or File › Open Recent brings it back.</source>
        <translation>编辑过的牌局已被替换。可以撤销，或从“文件 › 最近打开”找回。</translation>
    </message>
    <message>
        <source>Choose from a calendar</source>
        <translation>从日历中选择</translation>
    </message>
    <message>
        <source>Write the whole date, such as 2027-01-05 or 5 Jan 2027.</source>
        <translation>请写出完整的日期，例如2027-01-05或2027年1月5日。</translation>
    </message>
    <message>
        <source>The calendar has no such day.</source>
        <translation>日历上没有这一天。</translation>
    </message>
    <message>
        <source>That could be {one} or {other}. Write the year first.</source>
        <translation>这可能是{one}，也可能是{other}。请把年份写在最前面。</translation>
    </message>
    <message>
        <source>The set has only one deal.</source>
        <translation>这组牌只有一副。</translation>
    </message>
    <message>
        <source>Shu&amp;ffle the Order…</source>
        <translation>打乱顺序(&amp;F)…</translation>
    </message>
    <message>
        <source>Put the deals in a random order, and number them afresh</source>
        <translation>把各副牌随机排序，并重新编号</translation>
    </message>
    <message>
        <source>Shuffle the Order</source>
        <translation>打乱顺序</translation>
    </message>
    <message>
        <source>The deals are put in a random order, and numbered afresh.</source>
        <translation>各副牌将随机排序，并重新编号。</translation>
    </message>
    <message>
        <source>A &amp;Lesson, or Deals to Order…</source>
        <translation>课程或按条件发牌(&amp;L)…</translation>
    </message>
    <message>
        <source>A set can mix at most {most} other lessons or sets of conditions.</source>
        <translation>一组牌局最多还能混入{most}种课程或条件。</translation>
    </message>
    <message>
        <source>Give this one new cards, under the same conditions</source>
        <translation>按同样的条件给这一副换新牌</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong in Card Table. Your game has been kept.</source>
        <translation>程序出了一点问题。你的对局已保留。</translation>
    </message>
    <message>
        <source>Details for a report</source>
        <translation>用于报告问题的详细信息</translation>
    </message>
    <message>
        <source>These details are also in {path}</source>
        <translation>这些信息也记录在 {path}</translation>
    </message>
</context>
<context>
    <name>Exporting</name>
    <message>
        <source>the notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>the auctions</source>
        <translation>叫牌过程</translation>
    </message>
    <message>
        <source>the contracts</source>
        <translation>定约</translation>
    </message>
    <message>
        <source>the play and results</source>
        <translation>打牌过程和结果</translation>
    </message>
    <message>
        <source>the players’ names</source>
        <translation>牌手姓名</translation>
    </message>
    <message>
        <source>the event, site and date</source>
        <translation>赛事、地点和日期</translation>
    </message>
    <message>
        <source>the other tags and tables of the PBN file</source>
        <translation>PBN 文件里的其他标签和表格</translation>
    </message>
    <message>
        <source>the undealt cards</source>
        <translation>未发的牌</translation>
    </message>
    <message>
        <source>{format} leaves out {parts}. JSON keeps everything.</source>
        <translation>{format} 格式存不下{parts}。JSON 可以全部保留。</translation>
    </message>
    <message>
        <source>Every hand is turned over. Put all their cards in? They stay face down on the screen.</source>
        <translation>各家的牌都扣着。要把这些牌全部写进去吗？屏幕上仍然扣着。</translation>
    </message>
    <message>
        <source>It holds the hidden cards too. To hand out deals, export them.</source>
        <translation>存档里也有背面朝上的牌。要把牌发给别人，请用导出。</translation>
    </message>
    <message>
        <source>There is no card to put in: no hand that is face up has one.</source>
        <translation>没有可写入的牌：翻开的各家都没有牌。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>King</source>
        <translation>国王</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>王后</translation>
    </message>
    <message>
        <source>King of Clubs</source>
        <translation>梅花国王</translation>
    </message>
    <message>
        <source>Queen of Clubs</source>
        <translation>梅花王后</translation>
    </message>
    <message>
        <source>King of Diamonds</source>
        <translation>方块国王</translation>
    </message>
    <message>
        <source>Jack of Spades</source>
        <translation>黑桃侍从</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>侍从</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Deal some hands first.</source>
        <translation>请先发牌。</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Paste Dea&amp;ls</source>
        <translation>粘贴牌局(&amp;L)</translation>
    </message>
    <message>
        <source>Saves and deals ({patterns});;All files (*)</source>
        <translation>存档和牌局 ({patterns});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>更早的</translation>
    </message>
    <message>
        <source>{failure} What is on the table would be lost. Open {file} anyway?</source>
        <translation>{failure}桌上现有的内容将会丢失。仍要打开 {file} 吗？</translation>
    </message>
    <message>
        <source>the save</source>
        <translation>该存档</translation>
    </message>
    <message>
        <source>Cannot open {file}. {cause}</source>
        <translation>无法打开 {file}。{cause}</translation>
    </message>
    <message>
        <source>Replaced Saves</source>
        <translation>被替换的存档</translation>
    </message>
    <message>
        <source>Opened {file}.</source>
        <translation>已打开 {file}。</translation>
    </message>
    <message>
        <source>Opened {file}. What it replaced is in File › Open Recent.</source>
        <translation>已打开 {file}。被替换的内容可在“文件 › 最近打开”中找到。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>E&amp;xport Deals</source>
        <translation>导出牌局(&amp;X)</translation>
    </message>
    <message>
        <source>No file has been opened yet</source>
        <translation>还没有打开过文件</translation>
    </message>
    <message>
        <source>Deals ({patterns});;All files (*)</source>
        <translation>牌局文件 ({patterns});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Bad boards: {bad}. Good boards: {good}. Open the good ones?</source>
        <translation>有{bad}副有误，{good}副完好。要打开完好的吗？</translation>
    </message>
    <message>
        <source>Deals read: {count}</source>
        <translation>已读取{count}副牌</translation>
    </message>
    <message>
        <source>Sealed, so they lie face down</source>
        <translation>已封存，所以牌面朝下</translation>
    </message>
    <message>
        <source>Undo brings back the ones before</source>
        <translation>点“撤销”可找回之前的牌局</translation>
    </message>
    <message>
        <source>These deals are a sealed set, and adding them shows their cards. Add them?</source>
        <translation>这些牌局是封存的，添加后就会看到牌。要添加吗？</translation>
    </message>
    <message>
        <source>{file} is whole, but it is over {megabytes} MB, so Card Table cannot open it again.</source>
        <translation>{file} 已完整写入，但超过{megabytes} MB，牌桌无法再打开它。</translation>
    </message>
    <message>
        <source>Export the other boards, without {boards}?</source>
        <translation>要略去{boards}，导出其余各副吗？</translation>
    </message>
    <message>
        <source>LIN cannot leave out the hands that are turned over. Put them in?</source>
        <translation>LIN 不能省略背面朝上的手牌。要把它们写进去吗？</translation>
    </message>
    <message>
        <source>Some hands are turned over. Leave them out of the file, and with them the seed, the conditions, the notes and the play?</source>
        <translation>有几家的牌扣着。要从文件里略去这几家，连同种子、发牌条件、备注和打牌过程吗？</translation>
    </message>
    <message>
        <source>{omissions} Export the rest?</source>
        <translation>{omissions}要导出其余内容吗？</translation>
    </message>
    <message>
        <source>Only some of these boards have their makeable contracts. Find the others, and put them all in the file?</source>
        <translation>只有部分牌算出了可成定约。要把其余的也算出来，一并写入文件吗？</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>要替换它吗？</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>Call {place} of the auction, “{call}”, is not legal. The calls before it are shown.</source>
        <translation>叫牌的第{place}个叫品“{call}”不合规则，只显示它之前的叫品。</translation>
    </message>
    <message>
        <source>The auction begins with {seat}, but {dealer} is the dealer, so it is not shown.</source>
        <translation>叫牌从{seat}开始，但发牌人是{dealer}，因此不显示叫牌。</translation>
    </message>
    <message>
        <source>The auction has an insufficient bid or a call out of turn that was accepted, so it is not shown. PBN and JSON exports keep it.</source>
        <translation>叫牌中有已被接受的不足叫或越序叫，因此不显示叫牌。导出为 PBN 或 JSON 时仍会保留。</translation>
    </message>
    <message>
        <source>The contract is given as {stated}, but the auction ends in {reached}. {used} is shown.</source>
        <translation>定约写的是“{stated}”，但叫牌的结果是“{reached}”。现按“{used}”显示。</translation>
    </message>
    <message>
        <source>The contract is given as {stated}, but the auction has reached {last}.</source>
        <translation>定约写的是“{stated}”，但叫牌已经叫到 {last}。</translation>
    </message>
    <message>
        <source>The contract is given as {stated}, but {leader} makes the opening lead. {used} is shown.</source>
        <translation>定约写的是“{stated}”，但首攻的是{leader}家。现按“{used}”显示。</translation>
    </message>
    <message>
        <source>The contract, {bid}, has no declarer, so it is not shown.</source>
        <translation>定约{bid}没有写明庄家，因此不显示。</translation>
    </message>
    <message>
        <source>The play begins with {seat}, but {leader} is on lead against {contract}, so it is not shown.</source>
        <translation>打牌从{seat}家开始，但“{contract}”应由{leader}家首攻，因此不显示打牌过程。</translation>
    </message>
    <message>
        <source>Trick {trick} is led out of turn, so the play stops before it.</source>
        <translation>第{trick}墩是越序领出，因此打牌过程只到这一墩之前。</translation>
    </message>
    <message>
        <source>The play does not have a column for each seat, so its cards were taken in the order written.</source>
        <translation>打牌记录没有按每家一列排列，因此按书写的顺序读取。</translation>
    </message>
    <message>
        <source>Declarer&apos;s tricks are given as {stated}, but the play makes it {won}. The result shown is {stated}.</source>
        <translation>庄家的墩数写的是{stated}，但按打牌过程应为{won}。现显示{stated}墩。</translation>
    </message>
    <message>
        <source>Declarer&apos;s tricks are given as {stated}, but the play allows only {least} to {most}. The result shown is {stated}.</source>
        <translation>庄家的墩数写的是{stated}，但按打牌过程只可能是{least}到{most}。现显示{stated}墩。</translation>
    </message>
    <message>
        <source>The result is given as “{text}”, but the play is unfinished, and declarer has won {won} so far. No result is shown.</source>
        <translation>结果写的是“{text}”，但牌还没有打完，庄家目前得了{won}墩，因此不显示结果。</translation>
    </message>
    <message>
        <source>The result “{text}” does not add up to 13 tricks. Declarer is shown with {stated}.</source>
        <translation>结果“{text}”中双方的墩数加起来不是13。现按庄家得{stated}墩显示。</translation>
    </message>
    <message>
        <source>{name} is given twice, as “{first}” and as “{second}”. The first counts.</source>
        <translation>{name} 写了两次，分别是“{first}”和“{second}”，以第一次为准。</translation>
    </message>
    <message>
        <source>{card} cannot be played to trick {trick}: it is not in that hand, or it is a revoke.</source>
        <translation>第{trick}墩不能出{card}：这一家没有这张牌，或者有牌未跟。</translation>
    </message>
    <message>
        <source>The play cannot be followed to its end. Cards put in order: {count}.</source>
        <translation>打牌过程无法读到最后。已排好顺序的牌：{count}张。</translation>
    </message>
    <message>
        <source>The play cannot be followed, because the board has no contract.</source>
        <translation>这副牌没有定约，无法读出打牌过程。</translation>
    </message>
    <message>
        <source>“{text}” was not understood.</source>
        <translation>无法理解“{text}”。</translation>
    </message>
    <message>
        <source>Only the first {most} characters of the note are shown.</source>
        <translation>备注只显示前{most}个字符。</translation>
    </message>
    <message>
        <source>A board may have {tags} tags and comments, of {characters} characters in all. The rest were left out.</source>
        <translation>一副牌最多可有{tags}个标签和注释，共{characters}个字符。其余的已略去。</translation>
    </message>
    <message>
        <source>“{text}” may give the board&apos;s number, and was not understood.</source>
        <translation>“{text}”可能是牌号，但没能读懂。</translation>
    </message>
    <message>
        <source>The file does not name its character set, and was read as {charset}. If “{text}” looks right, all is well. If not, save the file as UTF-8 and open it again.</source>
        <translation>文件没有注明字符编码，已按 {charset} 读取。如果“{text}”显示正常，就无需处理；否则请把文件另存为 UTF-8 后重新打开。</translation>
    </message>
    <message>
        <source>Board {number}, line {line}: {cause}</source>
        <translation>第{number}副，第{line}行：{cause}</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>第{line}行：{cause}</translation>
    </message>
    <message>
        <source>Ending in no trumps</source>
        <translation>无将残局</translation>
    </message>
    <message>
        <source>Ending with {suit} as trumps</source>
        <translation>{suit}为将牌的残局</translation>
    </message>
    <message>
        <source>{ending}, {leader} to lead</source>
        <translation>{ending}，{leader}家出牌</translation>
    </message>
    <message>
        <source>Chinese (GB18030)</source>
        <translation>中文（GB18030）</translation>
    </message>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>西欧语言（Windows-1252）</translation>
    </message>
    <message>
        <source>{path} is the source of these deals, and {format} may not hold all of it.</source>
        <translation>这些牌局来自 {path}，而 {format} 可能存不下它的全部内容。</translation>
    </message>
    <message>
        <source>{path} holds more than Card Table keeps, such as text between its deals, which would be lost.</source>
        <translation>{path} 含有牌桌不保留的内容（如各副牌之间的文字），它们会丢失。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file} 已经存在。要替换它吗？</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>位置：</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>文件类型：</translation>
    </message>
</context>
<context>
    <name>Frequencies</name>
    <message>
        <source>Measure</source>
        <translation>统计项目</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>手牌</translation>
    </message>
    <message>
        <source>Deal {count:,}</source>
        <translation>发{count:,}副</translation>
    </message>
    <message>
        <source>Make the set this many deals. Undo takes it back.</source>
        <translation>把这组牌改为这么多副，可以撤销。</translation>
    </message>
    <message>
        <source>&amp;Shuffle Again</source>
        <translation>重新洗牌(&amp;S)</translation>
    </message>
    <message>
        <source>Deal as many again from a new seed. Undo takes it back.</source>
        <translation>换一个种子再发同样多副，可以撤销。</translation>
    </message>
    <message>
        <source>This set has deals from a file or changes of yours, which would be lost.</source>
        <translation>这组牌含有来自文件的牌或你的修改，重发会丢失它们。</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>The hands are still being counted.</source>
        <translation>仍在统计手牌。</translation>
    </message>
    <message>
        <source>Cards of a colour</source>
        <translation>同色张数</translation>
    </message>
    <message>
        <source>Wild cards</source>
        <translation>万能牌</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Suit lengths</source>
        <translation>花色长度</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>A的张数</translation>
    </message>
    <message>
        <source>Poker hands</source>
        <translation>扑克牌型</translation>
    </message>
    <message>
        <source>An ace counts 4, a king 3, a queen 2, a jack 1.</source>
        <translation>A算4点，K算3点，Q算2点，J算1点。</translation>
    </message>
    <message>
        <source>Each hand is counted once for each suit.</source>
        <translation>每手牌按每门花色各计一次。</translation>
    </message>
    <message>
        <source>Each hand is counted once for each colour.</source>
        <translation>每手牌按每种颜色各计一次。</translation>
    </message>
    <message>
        <source>The lengths of a hand&apos;s suits, longest first.</source>
        <translation>一手牌各门花色的张数，从长到短排列。</translation>
    </message>
    <message>
        <source>A hand&apos;s cards in each colour, most first.</source>
        <translation>一手牌各种颜色的张数，从多到少排列。</translation>
    </message>
    <message>
        <source>The number of aces in a hand.</source>
        <translation>一手牌中A的张数。</translation>
    </message>
    <message>
        <source>The number of jokers in a hand.</source>
        <translation>一手牌中王的张数。</translation>
    </message>
    <message>
        <source>The number of wild cards in a hand.</source>
        <translation>一手牌中万能牌的张数。</translation>
    </message>
    <message>
        <source>Five cards count as the best hand they make. An ace is high or low.</source>
        <translation>五张牌按能组成的最大牌型计。A可作最大，也可作最小。</translation>
    </message>
    <message>
        <source>Jokers are wild.</source>
        <translation>大小王是百搭。</translation>
    </message>
    <message>
        <source>Two of the same card are a pair, and may be part of a flush.</source>
        <translation>两张相同的牌算一对，也可用来组成同花。</translation>
    </message>
    <message>
        <source>Jokers are in no suit.</source>
        <translation>大小王不属于任何花色。</translation>
    </message>
    <message>
        <source>Wild cards have no colour.</source>
        <translation>万能牌不属于任何颜色。</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>频数</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望频数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>理论概率</translation>
    </message>
    <message>
        <source>1 in</source>
        <translation>几次出一次</translation>
    </message>
    <message>
        <source>Share in this set</source>
        <translation>本组的频率</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>所有手牌</translation>
    </message>
    <message>
        <source>Deals: {deals:,} · Hands: {hands:,}</source>
        <translation>共{deals:,}副 · {hands:,}手</translation>
    </message>
    <message>
        <source>Cards in a hand: {count}</source>
        <translation>每手{count}张</translation>
    </message>
    <message>
        <source>Cards in the pack: {count:,}</source>
        <translation>整副牌{count:,}张</translation>
    </message>
    <message>
        <source>Mean in this set: {mean}</source>
        <translation>本组平均值：{mean}</translation>
    </message>
    <message>
        <source>Mean in theory: {mean}</source>
        <translation>理论平均值：{mean}</translation>
    </message>
    <message>
        <source>{value}: {ways} of the {possible} possible hands</source>
        <translation>{value}：在{possible}种可能的手牌中占{ways}种</translation>
    </message>
    <message>
        <source>Nothing is dealt yet: this is the theory alone.</source>
        <translation>还没有发牌，这里只有理论值。</translation>
    </message>
    <message>
        <source>The pack was not shuffled, so it is not expected to follow the theory.</source>
        <translation>这副牌没有洗过，结果不一定符合理论值。</translation>
    </message>
    <message>
        <source>This set was dealt to order, so it is not expected to follow the theory.</source>
        <translation>这组牌是按条件发的，结果不一定符合理论值。</translation>
    </message>
    <message>
        <source>This set has edited deals, so it is not expected to follow the theory.</source>
        <translation>这组牌有的经过编辑，结果不一定符合理论值。</translation>
    </message>
    <message>
        <source>These deals come from a file, and may not have been dealt at random.</source>
        <translation>这些牌来自文件，未必是随机发出的。</translation>
    </message>
    <message>
        <source>No theory is shown, since these deals do not tell which pack was used.</source>
        <translation>无法判断这些牌用的是哪种牌，因此不显示理论值。</translation>
    </message>
    <message>
        <source>Hands that are turned over are left out.</source>
        <translation>扣着的手牌不计入。</translation>
    </message>
    <message>
        <source>Hands that are not known are left out.</source>
        <translation>未知的手牌不计入。</translation>
    </message>
    <message>
        <source>This theory is worked out for hands of up to {most} cards.</source>
        <translation>此项理论值只计算到每手{most}张。</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Playing by itself. Click Auto-play again to take over.</source>
        <translation>正在自动进行。再次点击“自动出牌”即可接手。</translation>
    </message>
    <message>
        <source>Auto-play speed</source>
        <translation>自动出牌的速度</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>New Game from a S&amp;eed…</source>
        <translation>用种子开始新游戏(&amp;E)…</translation>
    </message>
    <message>
        <source>Cop&amp;y This Game&apos;s Seed</source>
        <translation>复制本局的种子(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Auto-play</source>
        <translation>自动出牌(&amp;A)</translation>
    </message>
    <message>
        <source>Copy the &amp;Log</source>
        <translation>复制记录(&amp;L)</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Game Se&amp;tup…</source>
        <translation>游戏设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Drag to go back through the plays</source>
        <translation>拖动可回看之前的每一手</translation>
    </message>
    <message>
        <source>Game Setup</source>
        <translation>游戏设置</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>Guandan</name>
    <message>
        <source>Single</source>
        <translation>单张</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>三张</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>三带二</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>顺子</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>三连对</translation>
    </message>
    <message>
        <source>Two trios</source>
        <translation>钢板</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>同花顺</translation>
    </message>
    <message>
        <source>Four jokers</source>
        <translation>四王</translation>
    </message>
    <message>
        <source>Small joker</source>
        <translation>小王</translation>
    </message>
    <message>
        <source>Big joker</source>
        <translation>大王</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>不出</translation>
    </message>
    <message>
        <source>Small jokers</source>
        <translation>对小王</translation>
    </message>
    <message>
        <source>Big jokers</source>
        <translation>对大王</translation>
    </message>
    <message>
        <source>Two cards must be a pair.</source>
        <translation>两张牌必须是对子。</translation>
    </message>
    <message>
        <source>Three cards must be of one rank.</source>
        <translation>三张牌必须点数相同。</translation>
    </message>
    <message>
        <source>Four cards must be a bomb. A trio takes a pair, never a single.</source>
        <translation>四张牌只能是炸弹。三张只能带一对，不能带单张。</translation>
    </message>
    <message>
        <source>Five cards must be a straight, a trio with a pair, or a bomb.</source>
        <translation>五张牌必须是顺子、三带二或炸弹。</translation>
    </message>
    <message>
        <source>Six cards must be three pairs in a row, two trios in a row, or a bomb. A straight has exactly five.</source>
        <translation>六张牌必须是三连对、钢板或炸弹。顺子只能是五张。</translation>
    </message>
    <message>
        <source>Only a bomb, all of one rank, has more than six cards.</source>
        <translation>超过六张的只能是点数相同的炸弹。</translation>
    </message>
    <message>
        <source>A wild card cannot stand for a joker.</source>
        <translation>逢人配不能当王。</translation>
    </message>
    <message>
        <source>A joker pairs only with its like, unless you play all four.</source>
        <translation>大王和小王不能配成对，除非四王一起出。</translation>
    </message>
    <message>
        <source>The ace is low or high, so no sequence runs through K, A, 2.</source>
        <translation>A只能放在连牌的头或尾，K、A、2不能相连。</translation>
    </message>
    <message>
        <source>These cards do not make that play.</source>
        <translation>这些牌组不成这个牌型。</translation>
    </message>
    <message>
        <source>Whoever leads must play, and cannot pass.</source>
        <translation>轮到先出的人必须出牌，不能不出。</translation>
    </message>
    <message>
        <source>Answer with the same kind of play, or with a bomb.</source>
        <translation>要出相同的牌型，或者用炸弹。</translation>
    </message>
    <message>
        <source>The answer must be of a higher rank.</source>
        <translation>要出点数更大的牌。</translation>
    </message>
    <message>
        <source>The answer must have a higher trio. The pair does not count.</source>
        <translation>三带二只比三张的大小，不看带的对子。</translation>
    </message>
    <message>
        <source>The answer must be a higher sequence. In one, a level card counts as its own number.</source>
        <translation>要出更大的连牌。级牌在连牌里按本身的点数算。</translation>
    </message>
    <message>
        <source>Those are the level’s cards, which rank above the ace.</source>
        <translation>那是级牌，比A还大。</translation>
    </message>
    <message>
        <source>Only a stronger bomb beats a bomb or a straight flush.</source>
        <translation>只有更大的炸弹才能压炸弹或同花顺。</translation>
    </message>
    <message>
        <source>A bomb needs more cards, or as many of a higher rank. A straight flush stands between bombs of five and six.</source>
        <translation>炸弹要张数更多，或张数相同而点数更大。同花顺大于五张炸弹，小于六张炸弹。</translation>
    </message>
    <message>
        <source>Nothing beats the four jokers.</source>
        <translation>四王最大，没有牌能压。</translation>
    </message>
    <message>
        <source>The tribute is one card: your highest, other than a wild one.</source>
        <translation>进贡要给一张最大的牌，逢人配除外。</translation>
    </message>
    <message>
        <source>Return one card: a 10 or lower that is no level card, or else your lowest.</source>
        <translation>还贡要还一张10或以下的牌，级牌除外；没有就还最小的一张。</translation>
    </message>
    <message>
        <source>A hand has 27 cards, not {count}.</source>
        <translation>一手牌是27张，不是{count}张。</translation>
    </message>
    <message>
        <source>Two decks have too few of {card}.</source>
        <translation>两副牌里没有这么多{card}。</translation>
    </message>
    <message>
        <source>Play {number} breaks a rule. {cause}</source>
        <translation>第{number}手不合规则。{cause}</translation>
    </message>
    <message>
        <source>It is the turn of seat {turn}, not of seat {seat}.</source>
        <translation>现在轮到座位{turn}，不是座位{seat}。</translation>
    </message>
    <message>
        <source>you must pay your highest card, other than a wild one.</source>
        <translation>进贡要给最大的牌，逢人配除外。</translation>
    </message>
    <message>
        <source>of the cards you may return, you will miss it least.</source>
        <translation>能还的牌里，这张对你最没用。</translation>
    </message>
    <message>
        <source>it empties your hand.</source>
        <translation>出完就走了。</translation>
    </message>
    <message>
        <source>no opponent can take the lead before you are out.</source>
        <translation>对手都拦不住，你可以一路出完。</translation>
    </message>
    <message>
        <source>the rest of your hand is one play ({other}).</source>
        <translation>剩下的牌正好一手（{other}）。</translation>
    </message>
    <message>
        <source>no opponent can have a higher one, so only a bomb takes the lead from you.</source>
        <translation>对手不可能有更大的，除非用炸弹。</translation>
    </message>
    <message>
        <source>nothing in your hand beats it.</source>
        <translation>你没有大得过的牌。</translation>
    </message>
    <message>
        <source>that is your partner’s play. Let it stand.</source>
        <translation>这是对家出的牌，不要压。</translation>
    </message>
    <message>
        <source>you could follow your partner ({other}), but it is better that they keep the lead.</source>
        <translation>可以顺一手（{other}），但让对家继续出牌更好。</translation>
    </message>
    <message>
        <source>your partner is out. If nobody beats that play, the lead comes to you.</source>
        <translation>对家已经出完，没人压的话就由你接风。</translation>
    </message>
    <message>
        <source>you would have to bomb it, and a bomb is worth more later.</source>
        <translation>只能用炸弹压，炸弹留到后面更有用。</translation>
    </message>
    <message>
        <source>beating it would cost a wild card or a bomb. Keep those for later.</source>
        <translation>要压就得用逢人配或炸弹，先留着。</translation>
    </message>
    <message>
        <source>beating it would break up a play of yours ({other}).</source>
        <translation>要压就得拆牌（{other}），不划算。</translation>
    </message>
    <message>
        <source>your partner has yet to answer, so you can keep yours ({other}).</source>
        <translation>对家还没表态，你的牌（{other}）可以先留着。</translation>
    </message>
    <message>
        <source>your answer ({other}) is worth more later.</source>
        <translation>能压的牌（{other}）留到后面更有用。</translation>
    </message>
    <message>
        <source>your partner has {cards} left, and may go out on it.</source>
        <translation>对家只剩{cards}，送这手牌，对家可能就走了。</translation>
    </message>
    <message>
        <source>an opponent has {cards} left, and cannot go out on this.</source>
        <translation>有个对手只剩{cards}，出这手牌不会放他走。</translation>
    </message>
    <message>
        <source>lead the lower one, and your higher one ({other}) may win the lead back.</source>
        <translation>先出小的，再用大的（{other}）回手。</translation>
    </message>
    <message>
        <source>your partner last led this kind of play, and may have more.</source>
        <translation>对家上次先出的就是这种牌型，可能还有。</translation>
    </message>
    <message>
        <source>it sheds {cards} at once.</source>
        <translation>一手走掉{cards}。</translation>
    </message>
    <message>
        <source>it will seldom win a lead, so be rid of it while the lead is yours.</source>
        <translation>这手牌很难顺出去，趁有出牌权先走掉。</translation>
    </message>
    <message>
        <source>the rest of your hand then makes {count} plays.</source>
        <translation>出完之后还剩{count}手牌。</translation>
    </message>
    <message>
        <source>it splits a play ({other}), but your other leads look worse.</source>
        <translation>虽然要拆牌（{other}），但出别的更不利。</translation>
    </message>
    <message>
        <source>the next opponent has {cards} left, and might go out on your partner’s play.</source>
        <translation>下家只剩{cards}，不顶一下，他可能就顺着对家的牌走了。</translation>
    </message>
    <message>
        <source>it sheds low cards on your partner’s play, at little cost.</source>
        <translation>借对家的牌顺一手小牌。</translation>
    </message>
    <message>
        <source>you need the lead to shed your low cards, and a bomb may win it.</source>
        <translation>小牌要有出牌权才走得掉，用炸弹去抢。</translation>
    </message>
    <message>
        <source>an opponent has {cards} left, so play high to make going out hard.</source>
        <translation>有个对手只剩{cards}，出大牌顶住。</translation>
    </message>
    <message>
        <source>that opponent has only {cards} left, and must not keep the lead.</source>
        <translation>这个对手只剩{cards}，不能让他继续出牌。</translation>
    </message>
    <message>
        <source>that opponent is out. If the play stands, their partner gets the lead.</source>
        <translation>这个对手已经出完，不压的话他的对家就接风了。</translation>
    </message>
    <message>
        <source>your partner has only {cards} left. Take the lead, to help them out.</source>
        <translation>对家只剩{cards}，抢到出牌权好送对家。</translation>
    </message>
    <message>
        <source>you then have only {count} plays left, so the lead is worth a bomb.</source>
        <translation>炸完只剩{count}手牌，值得抢出牌权。</translation>
    </message>
    <message>
        <source>it fights for the lead, and you still have a bomb in reserve ({other}).</source>
        <translation>抢出牌权，手里还留有炸弹（{other}）。</translation>
    </message>
    <message>
        <source>it sheds cards without breaking up a better play.</source>
        <translation>顺手过牌，不用拆好牌。</translation>
    </message>
    <message>
        <source>it is worth splitting a play ({other}) to deny the other side a cheap lead.</source>
        <translation>值得拆牌（{other}），不让对手轻易拿到出牌权。</translation>
    </message>
    <message>
        <source>it takes the lead, or makes the other side pay for it.</source>
        <translation>要么拿到出牌权，要么逼对手出大牌。</translation>
    </message>
    <message>
        <source>A suit lights up if you hold one. Click it to choose it.</source>
        <translation>哪个花色能组成同花顺，哪个就会亮起。点一下就能选中。</translation>
    </message>
    <message>
        <source>Guandan</source>
        <translation>掼蛋</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右方</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左方</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>对家</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级数</translation>
    </message>
    <message>
        <source>Pay Tribute</source>
        <translation>进贡</translation>
    </message>
    <message>
        <source>Give Back</source>
        <translation>还贡</translation>
    </message>
    <message>
        <source>These cards can count in several ways. Click one.</source>
        <translation>这手牌有几种出法，请点选一种。</translation>
    </message>
    <message>
        <source>About {levels} levels: {play}</source>
        <translation>约{levels}级：{play}</translation>
    </message>
    <message>
        <source>No tribute</source>
        <translation>抗贡</translation>
    </message>
    <message>
        <source>Partner’s lead</source>
        <translation>接风</translation>
    </message>
    <message>
        <source>You win the game!</source>
        <translation>过A，我方获胜！</translation>
    </message>
    <message>
        <source>{side} win the game</source>
        <translation>{side}过A获胜</translation>
    </message>
    <message>
        <source>Levels up</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first}和{second}</translation>
    </message>
    <message>
        <source>We</source>
        <translation>我方</translation>
    </message>
    <message>
        <source>They</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>Tribute</source>
        <translation>进贡</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>还贡</translation>
    </message>
    <message>
        <source>Both big jokers: {names}</source>
        <translation>两张大王：{names}</translation>
    </message>
    <message>
        <source>Two against two, to be rid of your cards</source>
        <translation>两两一伙，争上游</translation>
    </message>
    <message>
        <source>Guandan (“gwahn-dahn”, throwing eggs) is played with two decks and their four jokers, so everyone has 27 cards. The player opposite is your partner. The side of the first player to play every card wins the deal, and wins more the sooner the partner follows.</source>
        <translation>掼蛋用两副牌，共108张，每人27张。你和对家是一伙的。先出完牌的是头游，头游一方赢这一局；对家走得越早，升的级越多。</translation>
    </message>
    <message>
        <source>Beat the last play, or pass</source>
        <translation>压牌，或者不出</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>顺子、三连对和钢板</translation>
    </message>
    <message>
        <source>A straight is exactly five ranks in a row. You may also play exactly three pairs in a row, or two trios. The ace is low or high, and jokers take no part.</source>
        <translation>顺子只能是五张，三连对（木板）只能是三对，钢板是两个相连的三张。A可以当最小，也可以当最大；王不能参加。</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Four or more of a rank are a bomb, which beats any ordinary play. Between bombs, more cards win, and then the higher rank. A straight in one suit is a bomb too, above those of five cards and below those of six. The four jokers beat all.</source>
        <translation>四张或更多同点数的牌是炸弹，能压一切普通牌型。炸弹先比张数，再比点数。同花顺大于五张的炸弹，小于六张的炸弹。四王（天王炸）最大。</translation>
    </message>
    <message>
        <source>The level and its wild cards</source>
        <translation>级牌和逢人配</translation>
    </message>
    <message>
        <source>Going out</source>
        <translation>报牌、接风和升级</translation>
    </message>
    <message>
        <source>You see how many cards a player has only when they are down to ten. If nobody beats a player’s last cards, their partner leads. The deal ends when both of a side are out. The side of the first player out goes up three levels if the partner was second, two if third, and one if last.</source>
        <translation>剩十张或更少时才报牌。一家出完最后一手牌而没有人压，由对家接风。一方两人都出完，这一局就结束。头游的对家是二游（双上）升三级，是三游升两级，是末游升一级。</translation>
    </message>
    <message>
        <source>A single deal is played at a random level. In the whole game, which Setup offers, both sides start at 2, and each deal is at the level of the last winners. Nobody skips aces: a side wins the game by going out first at its own level of aces, with the partner not last.</source>
        <translation>单局的级牌是随机的。在“设置”里选升级玩法，双方都从2打起，每局打上一局赢家的级数。A必打：在己方打A的一局拿到头游，而且对家不是末游，才算过A获胜。</translation>
    </message>
    <message>
        <source>Holding 27 cards</source>
        <translation>理牌</translation>
    </message>
    <message>
        <source>Click cards, or drag down or across the columns, to choose them. Group sets the chosen cards apart, and one click then takes them all. Arrange divides the whole hand into plays. A suit lights up under your hand when you hold a straight flush in it. The counter shows how many of each rank the others may still hold.</source>
        <translation>点牌可以选牌，也可以竖着或横着划过去。“理牌”把选中的牌理成一列，以后点一下就能全部选中。“一键理牌”把整手牌按牌型理好。能组成同花顺时，手牌下方的花色会亮起。记牌器显示其他三家手里每种点数还有几张。</translation>
    </message>
    <message>
        <source>For a first game</source>
        <translation>新手须知</translation>
    </message>
    <message>
        <source>Lead your low cards while you can. Let your partner’s plays stand. Keep a bomb to win back the lead, or to stop an opponent who is nearly out. Hint suggests a play, and says why.</source>
        <translation>有出牌权时先走小牌。一般不要压对家。炸弹留着抢回出牌权，或者拦住快要走完的对手。“提示”会推荐一手牌，并说明理由。</translation>
    </message>
    <message>
        <source>Level {rank}</source>
        <translation>打{rank}</translation>
    </message>
    <message>
        <source>{card} is wild</source>
        <translation>{card}逢人配</translation>
    </message>
    <message>
        <source>Playing {rank}s</source>
        <translation>本局打{rank}</translation>
    </message>
    <message>
        <source>Cards of this rank beat aces, and its hearts are wild</source>
        <translation>级牌比A大，红桃级牌是逢人配</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>逢人配</translation>
    </message>
    <message>
        <source>{wild} as {cards}</source>
        <translation>{wild}配{cards}</translation>
    </message>
    <message>
        <source>First out</source>
        <translation>头游</translation>
    </message>
    <message>
        <source>Second out</source>
        <translation>二游</translation>
    </message>
    <message>
        <source>Third out</source>
        <translation>三游</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>末游</translation>
    </message>
    <message>
        <source>First out at aces, with the partner not last</source>
        <translation>打A拿到头游，对家不是末游</translation>
    </message>
    <message>
        <source>The partner was last, so aces must be played again</source>
        <translation>对家是末游，没有过A，还要再打</translation>
    </message>
    <message>
        <source>First and second out, so up three levels</source>
        <translation>双上，升三级</translation>
    </message>
    <message>
        <source>First and third out, so up two levels</source>
        <translation>头游加三游，升两级</translation>
    </message>
    <message>
        <source>First and last, so up one level</source>
        <translation>头游加末游，升一级</translation>
    </message>
    <message>
        <source>You chose {play}. From what you could see, Hard chooses {better}, and expects to do about {levels} levels better.</source>
        <translation>你选的是“{play}”。按你当时能看到的牌，电脑高手会选“{better}”，估计能好{levels}级左右。</translation>
    </message>
    <message>
        <source>From 2 to the ace</source>
        <translation>从2打到A</translation>
    </message>
    <message>
        <source>The game to the ace</source>
        <translation>升级，从2打到A</translation>
    </message>
    <message>
        <source>Joint last</source>
        <translation>双下</translation>
    </message>
    <message>
        <source>Tribute to {name}</source>
        <translation>进贡给{name}</translation>
    </message>
    <message>
        <source>Return to {name}</source>
        <translation>还贡给{name}</translation>
    </message>
    <message>
        <source>First and second out</source>
        <translation>双上率</translation>
    </message>
    <message>
        <source>You are sure to go out.</source>
        <translation>你已经稳稳能走完了。</translation>
    </message>
    <message>
        <source>Your turn. Beat {play}, or pass.</source>
        <translation>轮到你了。压过{play}，或者不出。</translation>
    </message>
    <message>
        <source>Your turn. {play} is your partner’s.</source>
        <translation>轮到你了。{play}是对家出的。</translation>
    </message>
    <message>
        <source>The player opposite is your partner. Whoever is out first wins for both.</source>
        <translation>你和对家是一伙的，哪一方拿到头游就赢。</translation>
    </message>
    <message>
        <source>Tribute from {name}: {card}. Give back a 10 or lower.</source>
        <translation>{name}向你进贡了{card}。请还一张不大于10的牌。</translation>
    </message>
    <message>
        <source>Last play</source>
        <translation>最后一手</translation>
    </message>
    <message>
        <source>{count}-card bomb</source>
        <translation>{count}张炸弹</translation>
    </message>
    <message>
        <source>Single {rank}</source>
        <translation>单张{rank}</translation>
    </message>
    <message>
        <source>Pair of {rank}s</source>
        <translation>对{rank}</translation>
    </message>
    <message>
        <source>Trio of {rank}s</source>
        <translation>三个{rank}</translation>
    </message>
    <message>
        <source>Full house of {rank}s</source>
        <translation>三个{rank}带对</translation>
    </message>
    <message>
        <source>{count}-card bomb of {rank}s</source>
        <translation>炸弹{count}个{rank}</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>{aim} In this hand {rank}s beat aces, and {wild} is wild.</source>
        <translation>{aim}本局{rank}比A大，{wild}是逢人配。</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>After you</source>
        <translation>下家</translation>
    </message>
    <message>
        <source>Before you</source>
        <translation>上家</translation>
    </message>
    <message>
        <source>Paid {card}</source>
        <translation>进贡{card}</translation>
    </message>
    <message>
        <source>Returned {card} to {name}</source>
        <translation>还贡{card}给{name}</translation>
    </message>
    <message>
        <source>You win the hand!</source>
        <translation>这局我方赢了！</translation>
    </message>
    <message>
        <source>{side} win the hand</source>
        <translation>这局{side}赢了</translation>
    </message>
    <message>
        <source>The lead passes to {name}</source>
        <translation>由{name}接风</translation>
    </message>
    <message>
        <source>A single hand</source>
        <translation>单局，级牌随机</translation>
    </message>
    <message>
        <source>Nothing is being asked.</source>
        <translation>现在不需要选择。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
    <message>
        <source>the winners</source>
        <translation>赢家</translation>
    </message>
    <message>
        <source>You were last, so you pay {name} your highest card, wild ones apart: {rank}.</source>
        <translation>上一局你是末游，要向{name}进贡最大的牌（逢人配除外）：{rank}。</translation>
    </message>
    <message>
        <source>The leader lays down any play. Going round to the right, each player lays a higher play of the same kind, or passes; a pass does not stop you playing later. When all the others have passed, whoever played last leads again. Here a pair is led, and twice beaten.</source>
        <translation>领出的人可以出任何牌型。按逆时针轮流，用同一牌型更大的牌压上，或者不出；不出以后再轮到时仍然可以出。其他人都不出，就由最后出牌的人重新领出。下图领出一对，后面两家接着压。</translation>
    </message>
    <message>
        <source>Ranks and plain plays</source>
        <translation>大小和基本牌型</translation>
    </message>
    <message>
        <source>Ranks run from 2 up to the ace, then the small, black joker and the big, red one. Suits do not count. You may play a single card, a pair, a trio, or a full house: a trio with a pair, of which only the trio counts.</source>
        <translation>从小到大是2到A、小王、大王，不比花色。可以出单张、对子、三张和三带二。三带二只能带对子，只比三张的大小。</translation>
    </message>
    <message>
        <source>Each deal, or hand, is played at one rank, its level. Those cards rank between the ace and the jokers, though in a sequence they keep their usual place. The level’s two hearts are wild: each stands for any card but a joker. Both kinds are marked in your hand. If your cards can count in several ways, you are asked which. Here the level is 5, and the lit card is wild.</source>
        <translation>每局打一个级数。级牌比A大、比王小，但在顺子、三连对和钢板里仍按原来的点数。两张红桃级牌是逢人配，可以当王以外的任何牌。手里的级牌和逢人配都有标记。一手牌有几种出法时，由你来选。下图打5，亮起的是逢人配。</translation>
    </message>
    <message>
        <source>Before each later deal, the player who was last pays their highest card, other than a wild one, to the first player out. They get back a 10 or lower, and lead.</source>
        <translation>从第二局起，末游要把逢人配以外最大的一张牌进贡给头游，头游还一张不大于10的牌，由进贡的人先出。</translation>
    </message>
    <message>
        <source>The last player pays</source>
        <translation>末游进贡</translation>
    </message>
    <message>
        <source>The first gives back</source>
        <translation>头游还贡</translation>
    </message>
    <message>
        <source>Two tributes, or none</source>
        <translation>双贡和抗贡</translation>
    </message>
    <message>
        <source>If partners were first and second out, both losers pay. The first player out takes the higher card, or of equal ones that of the next seat, and its payer leads. Payers who hold both big jokers between them pay nothing, and the first player out leads.</source>
        <translation>双下时两人都要进贡。头游拿大的一张，一样大就拿下家的；谁的贡牌给了头游，谁先出。进贡一方合起来有两张大王就抗贡，由头游先出。</translation>
    </message>
    <message>
        <source>From the top: red joker, black joker, {rank}, then the other ranks. Bombs: four jokers, six cards or more, straight flush, five cards, four.</source>
        <translation>从大到小：大王、小王、级牌{rank}、其余点数。炸弹：四王、六张以上、同花顺、五张、四张。</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>How to Play Blackjack</source>
        <translation>21点玩法</translation>
    </message>
    <message>
        <source>How to Play Hearts</source>
        <translation>红心大战玩法</translation>
    </message>
    <message>
        <source>How to Play Dou Dizhu</source>
        <translation>斗地主玩法</translation>
    </message>
    <message>
        <source>How to Play Bridge</source>
        <translation>桥牌玩法</translation>
    </message>
    <message>
        <source>{tag} each</source>
        <translation>每张 {tag}</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer</source>
        <translation>比庄家更接近21点</translation>
    </message>
    <message>
        <source>Bet, and you get two cards. Picture cards count 10, and an ace counts 1 or 11. Go over 21 and you are bust: you lose at once.</source>
        <translation>下注后你会得到两张牌。J、Q、K算10点，A算1点或11点。超过21点就是爆牌，立即输掉。</translation>
    </message>
    <message>
        <source>Soft: 7 or 17</source>
        <translation>软牌：7或17</translation>
    </message>
    <message>
        <source>24: bust</source>
        <translation>24点：爆牌</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>你的选择</translation>
    </message>
    <message>
        <source>Hit takes a card, and Stand stops. Double doubles your bet for one last card. Split plays a pair as two hands, with a bet on each. Where the table allows it, Surrender gives up half the bet. The keys are E to hit (an extra card), S, D, P and U. H asks for a hint, as in every game.</source>
        <translation>“要牌”再拿一张，“停牌”不再拿牌。“加倍”把赌注翻倍，只再拿一张。“分牌”把一对拆成两手，每手一份赌注。牌桌允许时，“投降”只输一半赌注。快捷键依次是 E、S、D、P、U；和其他游戏一样，H 是提示。</translation>
    </message>
    <message>
        <source>Double: one card</source>
        <translation>加倍：只拿一张</translation>
    </message>
    <message>
        <source>Split: two hands</source>
        <translation>分牌：变成两手</translation>
    </message>
    <message>
        <source>The dealer has no choice</source>
        <translation>庄家没有选择</translation>
    </message>
    <message>
        <source>The dealer shows one card, plays last, and must draw to 17. A win pays your bet, and a tie is a push. An ace and a ten-valued card as dealt are a blackjack, which pays more.</source>
        <translation>庄家亮出一张牌，最后行动，不到17点必须要牌。赢了得到与赌注相同的筹码，点数相同是平局。起手的A加一张10点牌叫黑杰克，赔得更多。</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand</source>
        <translation>庄家的牌</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>黑杰克</translation>
    </message>
    <message>
        <source>Insurance, and getting better</source>
        <translation>保险，以及如何进步</translation>
    </message>
    <message>
        <source>When the dealer shows an ace, you may bet half again that the dealer has blackjack. It pays 2 to 1, and is seldom worth it. Click Hint at any decision to see what each move is worth, and use the Trainer menu to learn the chart.</source>
        <translation>庄家的明牌是A时，你可以另押一半赌注，赌庄家有黑杰克。赔率是2:1，但很少划算。每次做决定时都可以点击“提示”，看各种做法值多少；“训练”菜单可以帮你学会策略表。</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>算牌</translation>
    </message>
    <message>
        <source>A shoe that is rich in tens and aces favours you. Add up the cards that you see, divide by the decks left, and bet more when that true count is high. The Trainer teaches it in seven steps, and shows what a betting plan is worth.</source>
        <translation>牌靴里10点牌和A多时，对你有利。把看到的牌累加起来，再除以剩余的副数，得到真数；真数高时就加大下注。训练课程分七步教你，还能算出下注方案的收益。</translation>
    </message>
    <message>
        <source>How to Play the Matching Game</source>
        <translation>接龙（小猫钓鱼）玩法</translation>
    </message>
    <message>
        <source>Take turns to play a card</source>
        <translation>轮流出牌</translation>
    </message>
    <message>
        <source>Your queue</source>
        <translation>你的牌堆</translation>
    </message>
    <message>
        <source>The row</source>
        <translation>牌列</translation>
    </message>
    <message>
        <source>Match a rank to capture</source>
        <translation>点数相同就收牌</translation>
    </message>
    <message>
        <source>If your card&apos;s rank is already in the row, you take both cards and all between. In a quick game they go to your score pile, and when every card has been played the larger pile wins. In a long game they join the back of your queue, and whoever runs out of cards loses.</source>
        <translation>如果牌列中已有与你出的牌点数相同的牌，你就收走这两张及其间所有的牌。快局中，收到的牌另放一堆计分，所有的牌出完后，收牌多的一方获胜。长局中，收到的牌放到自己牌堆的最后，牌先出完的一方输。</translation>
    </message>
    <message>
        <source>In Choice, as in the Quick game, you see your front three cards and play any one. Point at a card to see what it would capture. It can pay to hold a card back until the row has grown.</source>
        <translation>在“三选一”中（“快局”就是这种玩法），你能看到最前面的三张牌，任选一张出。指向一张牌可看到它能收多少。有时先留着一张牌，等牌列变长再出更划算。</translation>
    </message>
    <message>
        <source>A long game ends too</source>
        <translation>长局也一定会结束</translation>
    </message>
    <message>
        <source>The second seven captures four cards</source>
        <translation>第二张7收走四张牌</translation>
    </message>
    <message>
        <source>Each player has half the pack as a queue. On your turn, click one of your face-up cards, or drag it to the end of the row. In the Classic game the queue is face down, and you play its front card.</source>
        <translation>每人拿一半的牌，排成牌堆。轮到你时，点击一张正面朝上的牌，或把它拖到牌列末尾。经典玩法中牌堆全部背面朝上，只能出最前面的一张。</translation>
    </message>
    <message>
        <source>Choice: play any of three</source>
        <translation>三选一：三张任选</translation>
    </message>
    <message>
        <source>The 4 takes more than the 5</source>
        <translation>出4比出5收得多</translation>
    </message>
    <message>
        <source>If the same position comes up twice in the classic game, or three times in Choice, the game is a draw. Setup also has house rules, three computer levels, and a game for two people.</source>
        <translation>同一局面在经典玩法中出现两次，或在三选一中出现三次，就是平局。“设置”里还有附加规则、三种电脑难度和双人对战。</translation>
    </message>
    <message>
        <source>How to Play Guandan</source>
        <translation>掼蛋玩法</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>{label}: {text}</source>
        <translation>{label}：{text}</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>背面朝上</translation>
    </message>
</context>
<context>
    <name>Hearts</name>
    <message>
        <source>Take as few points as you can</source>
        <translation>得分越少越好</translation>
    </message>
    <message>
        <source>Each heart that you take is a point, and the queen of spades is 13. When anyone reaches {target}, the lowest total wins.</source>
        <translation>每收到一张红心记1分，黑桃Q记13分。有人达到{target}分时，总分最低的人获胜。</translation>
    </message>
    <message>
        <source>1 point each</source>
        <translation>每张1分</translation>
    </message>
    <message>
        <source>13 points</source>
        <translation>13分</translation>
    </message>
    <message>
        <source>Pass three cards</source>
        <translation>传三张牌</translation>
    </message>
    <message>
        <source>Before a hand, pass three cards: to the left, then to the right, then across. Every fourth hand has no pass. High spades and high hearts are good ones to lose.</source>
        <translation>每局开始前传三张牌：先向左，再向右，再传给对家，第四局不传。大黑桃和大红心最好传走。</translation>
    </message>
    <message>
        <source>Follow suit</source>
        <translation>跟出同花色</translation>
    </message>
    <message>
        <source>The two of clubs leads. Play the suit that was led if you can, and otherwise any card. The highest card of that suit takes the trick and leads the next. No points may fall on the first trick, and hearts may not be led until a heart or the queen has been played, unless you have nothing else.</source>
        <translation>梅花2先出。有同花色的牌必须跟出，没有就可以垫任何牌。该花色最大的牌赢得这一墩，并领出下一墩。第一墩不能出分牌；红心或黑桃Q出现之前不能领出红心，除非别无选择。</translation>
    </message>
    <message>
        <source>The king takes the trick, and 13 points</source>
        <translation>K赢得这一墩，收下13分</translation>
    </message>
    <message>
        <source>Shoot the moon</source>
        <translation>全收</translation>
    </message>
    <message>
        <source>Take every heart and the queen, and you score nothing while the others get 26 each. To stop a moon, take one heart yourself.</source>
        <translation>收齐所有红心和黑桃Q，你记0分，其他人各记26分。要阻止别人全收，自己收一张红心就行。</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>打到</translation>
    </message>
    <message>
        <source>The jack of diamonds counts −10</source>
        <translation>方块J记−10分</translation>
    </message>
    <message>
        <source>A moon takes 26 off your own score</source>
        <translation>全收时自己减26分</translation>
    </message>
    <message>
        <source>passed to you</source>
        <translation>传给你的牌</translation>
    </message>
    <message>
        <source>♥ broken</source>
        <translation>♥已破</translation>
    </message>
    <message>
        <source>Click three cards first.</source>
        <translation>请先点三张牌。</translation>
    </message>
    <message>
        <source>Pass the Chosen &amp;Cards</source>
        <translation>传出所选的牌(&amp;C)</translation>
    </message>
    <message>
        <source>Knows the usual tricks, and will give you the queen.</source>
        <translation>懂得常见的打法，会把黑桃Q塞给你。</translation>
    </message>
    <message>
        <source>Counts the cards, shoots the moon, and stops yours.</source>
        <translation>会记牌，会全收，也会阻止你全收。</translation>
    </message>
    <message>
        <source>Three cards are chosen. Click one of them to put it back.</source>
        <translation>已经选了三张。点其中一张可以放回。</translation>
    </message>
    <message>
        <source>Pass these three to {name}, or click one to put it back.</source>
        <translation>把这三张传给{name}，或者点一张收回。</translation>
    </message>
    <message>
        <source>Click three cards to pass to {name}.</source>
        <translation>点三张牌传给{name}。</translation>
    </message>
    <message>
        <source>No points are left.</source>
        <translation>分牌已经出完。</translation>
    </message>
    <message>
        <source>You can take no more tricks.</source>
        <translation>你不会再赢任何一墩。</translation>
    </message>
    <message>
        <source>You take every trick that is left.</source>
        <translation>剩下的每一墩都归你。</translation>
    </message>
    <message>
        <source>You are sure to shoot the moon.</source>
        <translation>你已稳获全收。</translation>
    </message>
    <message>
        <source>Click a row of the score sheet to review that hand.</source>
        <translation>点记分表的一行，可以复盘那一局。</translation>
    </message>
    <message>
        <source>The game ends at {target}.</source>
        <translation>有人达到{target}分时结束。</translation>
    </message>
    <message>
        <source>passed {cards}</source>
        <translation>传出{cards}</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>红心大战</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1分</translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation>{count}分</translation>
    </message>
    <message>
        <source>Pass Left</source>
        <translation>向左传</translation>
    </message>
    <message>
        <source>Pass Right</source>
        <translation>向右传</translation>
    </message>
    <message>
        <source>Pass Across</source>
        <translation>传给对家</translation>
    </message>
    <message>
        <source>No Pass</source>
        <translation>不传牌</translation>
    </message>
    <message>
        <source>Take few points: each heart is 1, and ♠Q is 13.</source>
        <translation>得分越少越好：每张红心1分，♠Q 13分。</translation>
    </message>
    <message>
        <source>♦J is −10.</source>
        <translation>♦J记−10分。</translation>
    </message>
    <message>
        <source>You shot the moon!</source>
        <translation>你全收了！</translation>
    </message>
    <message>
        <source>{name} shot the moon</source>
        <translation>{name}全收了</translation>
    </message>
    <message>
        <source>You took {points}</source>
        <translation>你得了{points}</translation>
    </message>
    <message>
        <source>You pass {cards} to {name}</source>
        <translation>你把{cards}传给{name}</translation>
    </message>
    <message>
        <source>{name} passes you {cards}</source>
        <translation>{name}传给你{cards}</translation>
    </message>
    <message>
        <source>it is the only card that you may play.</source>
        <translation>只有这一张能出。</translation>
    </message>
    <message>
        <source>no points are left, so any card will do.</source>
        <translation>分都出完了，出哪张都一样。</translation>
    </message>
    <message>
        <source>The two of clubs must lead the first trick.</source>
        <translation>第一墩必须先出草花2。</translation>
    </message>
    <message>
        <source>Hearts and the queen of spades may not be played on the first trick.</source>
        <translation>第一墩不能出红心或黑桃Q。</translation>
    </message>
    <message>
        <source>Hearts may not be led until a heart or the queen of spades has been played.</source>
        <translation>有人出过红心或黑桃Q之后，才能首出红心。</translation>
    </message>
    <message>
        <source>Pass exactly three cards.</source>
        <translation>必须正好传三张牌。</translation>
    </message>
    <message>
        <source>“{field}” must have {needed} cards here, not {count}.</source>
        <translation>此时“{field}”应有{needed}张牌，而不是{count}张。</translation>
    </message>
    <message>
        <source>{card} was passed, but was not dealt to this seat.</source>
        <translation>传出了{card}，但这张牌并没有发给这个座位。</translation>
    </message>
    <message>
        <source>{card} was received, but was dealt to this seat.</source>
        <translation>收到了{card}，但这张牌本来就发给了这个座位。</translation>
    </message>
    <message>
        <source>There can be no leader and no plays before the pass.</source>
        <translation>传牌之前，不能有首出者，也不能有出过的牌。</translation>
    </message>
    <message>
        <source>No pass is due, so “leader” must be the seat with the two of clubs.</source>
        <translation>现在不用传牌，“leader”必须是持有草花2的座位。</translation>
    </message>
    <message>
        <source>It is the turn of seat {due}, not of seat {seat}.</source>
        <translation>现在轮到座位{due}，而不是座位{seat}。</translation>
    </message>
    <message>
        <source>Play {number}, {card} by seat {seat}, breaks a rule. {cause}</source>
        <translation>第{number}张牌（座位{seat}出的{card}）不合规则。{cause}</translation>
    </message>
    <message>
        <source>Play {number} is {card} by seat {seat}, but another seat holds that card.</source>
        <translation>第{number}张牌是座位{seat}出的{card}，但这张牌在别人手里。</translation>
    </message>
    <message>
        <source>Play {number} is {card} by seat {seat}, whose earlier play showed that it has no such card.</source>
        <translation>第{number}张牌是座位{seat}出的{card}，但从先前的出牌看，这个座位不可能有这张牌。</translation>
    </message>
    <message>
        <source>No deal fits these plays: the other seats cannot hold the cards that are left.</source>
        <translation>没有哪副牌符合这些出牌：剩下的牌不可能在其他三家手里。</translation>
    </message>
    <message>
        <source>Game to {target}</source>
        <translation>打到{target}分</translation>
    </message>
    <message>
        <source>A total has reached {target}, so the lowest wins</source>
        <translation>有人满{target}分，总分最低者获胜</translation>
    </message>
    <message>
        <source>Every heart and the queen: 26 off the shooter’s score</source>
        <translation>红心和黑桃Q全收：自己减26分</translation>
    </message>
    <message>
        <source>Every heart and the queen: 26 to each of the others</source>
        <translation>红心和黑桃Q全收：其他三家各加26分</translation>
    </message>
    <message>
        <source>{advice}: {reason}</source>
        <translation>{advice}：{reason}</translation>
    </message>
    <message>
        <source>{threat} has all {points} points so far. {advice}: {reason}</source>
        <translation>小心，目前的{points}分全在{threat}手里。{advice}：{reason}</translation>
    </message>
    <message>
        <source>a moon in {figure} of deals, against {other} with {rival}.</source>
        <translation>被全收的可能是{figure}，换成{rival}则是{other}。</translation>
    </message>
    <message>
        <source>Pass {cards}</source>
        <translation>传{cards}</translation>
    </message>
    <message>
        <source>Play {cards}</source>
        <translation>出{cards}</translation>
    </message>
    <message>
        <source>The pass</source>
        <translation>传牌</translation>
    </message>
    <message>
        <source>You passed {cards}</source>
        <translation>你传了{cards}</translation>
    </message>
    <message>
        <source>Trick {trick}</source>
        <translation>第{trick}墩</translation>
    </message>
    <message>
        <source>You played {cards}</source>
        <translation>你出了{cards}</translation>
    </message>
    <message>
        <source>{turn}: {cards} let the moon through</source>
        <translation>{turn}：{cards}让对手全收了</translation>
    </message>
    <message>
        <source>{deed}, which let {name} shoot the moon. Hard chooses {better}, and as the cards lay that cuts the chance of a moon by {blame}.</source>
        <translation>{deed}，让{name}全收了。电脑高手会选{better}，按这副牌的实际分布，全收的可能会少{blame}。</translation>
    </message>
    <message>
        <source>{turn}: {cards}, about {points}</source>
        <translation>{turn}：{cards}，约{points}分</translation>
    </message>
    <message>
        <source>{deed}. From what you could see, Hard chooses {better}, which is better by about {points} points.</source>
        <translation>{deed}。根据你当时能看到的牌，电脑高手会选{better}，估计能好{points}分左右。</translation>
    </message>
    <message>
        <source>{card} in place of {other}</source>
        <translation>传{card}、留{other}</translation>
    </message>
    <message>
        <source>{choice} to keep a stopper</source>
        <translation>{choice}，留张大牌防全收</translation>
    </message>
    <message>
        <source>{choice} to take this trick</source>
        <translation>{choice}，吃下这一墩</translation>
    </message>
    <message>
        <source>{choice}, as {card} can wait</source>
        <translation>{choice}，{card}不急着脱手</translation>
    </message>
    <message>
        <source>{choice}, as {card} is well guarded</source>
        <translation>{choice}，{card}有小黑桃护着</translation>
    </message>
    <message>
        <source>{choice} to be rid of her</source>
        <translation>{choice}，把黑桃Q送出去</translation>
    </message>
    <message>
        <source>{choice} to lose a high spade</source>
        <translation>{choice}，甩掉大黑桃</translation>
    </message>
    <message>
        <source>{choice} to draw the queen</source>
        <translation>{choice}，把黑桃Q逼出来</translation>
    </message>
    <message>
        <source>{choice} to stay under</source>
        <translation>{choice}，躲过这一墩</translation>
    </message>
    <message>
        <source>{choice} to run out of {suit}</source>
        <translation>{choice}，断掉{suit}</translation>
    </message>
    <message>
        <source>{choice} to lose the lead</source>
        <translation>{choice}，交出牌权</translation>
    </message>
    <message>
        <source>{choice} to shed high cards</source>
        <translation>{choice}，甩掉大牌</translation>
    </message>
    <message>
        <source>{choice} to save a lower card</source>
        <translation>{choice}，把小牌留着</translation>
    </message>
    <message>
        <source>the cards that you may play all come to the same.</source>
        <translation>能出的这几张没有区别。</translation>
    </message>
    <message>
        <source>{rival} gives you the same score, so either will do.</source>
        <translation>换成{rival}得分也一样，随便选。</translation>
    </message>
    <message>
        <source>{rival} is about as good; expect {figure} points, against {other}.</source>
        <translation>预计吃{figure}分；换成{rival}也差不多，是{other}分。</translation>
    </message>
    <message>
        <source>it is a toss-up with {rival}.</source>
        <translation>和{rival}难分高下。</translation>
    </message>
    <message>
        <source>however the cards lie, it is never worse than {rival}, and can be better.</source>
        <translation>不管牌怎么分布，都不比{rival}差，有时还更好。</translation>
    </message>
    <message>
        <source>{name} shoots the moon in {figure} of deals, against {other} with {rival}.</source>
        <translation>{name}全收的可能是{figure}，换成{rival}则是{other}。</translation>
    </message>
    <message>
        <source>you shoot the moon in {figure} of deals, against {other} with {rival}.</source>
        <translation>你全收的机会是{figure}，换成{rival}则是{other}。</translation>
    </message>
    <message>
        <source>you win the game now in {figure} of deals, against {other} with {rival}.</source>
        <translation>这副打完就获胜的机会是{figure}，换成{rival}则是{other}。</translation>
    </message>
    <message>
        <source>you lose the game now in {figure} of deals, against {other} with {rival}.</source>
        <translation>这副打完就输掉整局的可能是{figure}，换成{rival}则是{other}。</translation>
    </message>
    <message>
        <source>you take ♠Q in {figure} of deals, against {other} with {rival}.</source>
        <translation>吃到♠Q的可能是{figure}，换成{rival}则是{other}。</translation>
    </message>
    <message>
        <source>you win ♦J in {figure} of deals, against {other} with {rival}.</source>
        <translation>拿到♦J的机会是{figure}，换成{rival}则是{other}。</translation>
    </message>
    <message>
        <source>expect {figure} points, against {other} with {rival}.</source>
        <translation>预计吃{figure}分，换成{rival}则是{other}分。</translation>
    </message>
    <message>
        <source>{name}, your chief rival, takes {figure} points, against {other} with {rival}.</source>
        <translation>头号对手{name}预计吃{figure}分，换成{rival}只有{other}分。</translation>
    </message>
    <message>
        <source>{name}, who is no rival, takes {figure} points, against {other} with {rival}.</source>
        <translation>别把分浪费在{name}身上，预计给{figure}分，换成{rival}则是{other}分。</translation>
    </message>
    <message>
        <source>The game is over: one of the “totals” has reached {target}.</source>
        <translation>这一局已经结束：“totals”中有人达到了{target}分。</translation>
    </message>
    <message>
        <source>The hand is over.</source>
        <translation>牌已经打完了。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Computer player {number}</source>
        <translation>电脑玩家{number}</translation>
    </message>
    <message>
        <source>Shift and an arrow key move a card. Enter on a name turns the hand over.</source>
        <translation>Shift 加方向键可移动一张牌，在名字上按回车可把这手牌翻面。</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Picked up. Go to its new place and press Enter, or Esc.</source>
        <translation>已拿起。移到新位置后按回车，或按 Esc 放回。</translation>
    </message>
    <message>
        <source>The cards that each side holds, play by play</source>
        <translation>每次出牌后双方的牌数</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>On the Table</source>
        <translation>牌桌上</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Next or previous card</source>
        <translation>下一张或上一张牌</translation>
    </message>
    <message>
        <source>Next or previous hand, or line of a long hand</source>
        <translation>下一手或上一手牌；牌多时为下一行或上一行</translation>
    </message>
    <message>
        <source>Play a card, pick it up, put it down, or cut there</source>
        <translation>出牌、拿起、放下，或从这里切牌</translation>
    </message>
    <message>
        <source>On a name: turn the hand over</source>
        <translation>在名字上：把这手牌翻面</translation>
    </message>
    <message>
        <source>Move a card along its hand</source>
        <translation>在手牌中移动一张牌</translation>
    </message>
    <message>
        <source>Put a card back, or return to the table</source>
        <translation>把牌放回，或回到牌桌</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>下一个或上一个控件</translation>
    </message>
    <message>
        <source>Press the button that has the focus</source>
        <translation>按下当前选中的按钮</translation>
    </message>
    <message>
        <source>To do this</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>The arrow keys move among the cards, and Enter uses one.</source>
        <translation>用方向键在牌之间移动，按回车使用一张牌。</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Qt cannot start, because a library is missing: {error}</source>
        <translation>缺少系统库，Qt 无法启动：{error}</translation>
    </message>
    <message>
        <source>There is no display to open the window on. For the commands, run: cardtable --help</source>
        <translation>没有可用于打开窗口的显示器。查看命令请运行：cardtable --help</translation>
    </message>
    <message>
        <source>The window needs libxcb-cursor. On Debian or Ubuntu, run: sudo apt-get install libxcb-cursor0</source>
        <translation>窗口需要 libxcb-cursor。在 Debian 或 Ubuntu 上请运行：sudo apt-get install libxcb-cursor0</translation>
    </message>
    <message>
        <source>Cannot open a window on display “{display}”. Check that it is running and that Qt&apos;s xcb libraries are installed.</source>
        <translation>无法在显示器“{display}”上打开窗口。请确认它正在运行，且已安装 Qt 所需的 xcb 库。</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>What the computer bids, and what it takes your calls to mean</source>
        <translation>电脑怎样叫牌，又怎样理解你的叫品</translation>
    </message>
    <message>
        <source>The computer is bidding…</source>
        <translation>电脑正在叫牌…</translation>
    </message>
    <message>
        <source>Su&amp;ggest Auctions</source>
        <translation>让电脑叫整组牌(&amp;G)</translation>
    </message>
    <message>
        <source>Let the computer bid every board, with the calls’ meanings</source>
        <translation>让电脑叫每一副牌，并注明叫品含义</translation>
    </message>
    <message>
        <source>&amp;Suggest an Auction</source>
        <translation>让电脑叫这副牌(&amp;S)</translation>
    </message>
    <message>
        <source>Let the computer bid this board, with the calls’ meanings</source>
        <translation>让电脑叫这副牌，并注明叫品含义</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>电脑叫</translation>
    </message>
    <message>
        <source>S&amp;ystem Card…</source>
        <translation>约定卡(&amp;Y)…</translation>
    </message>
    <message>
        <source>This board has its own auction or contract. Replace it with the computer’s?</source>
        <translation>这副牌已有叫牌或定约。要换成电脑的叫牌吗？</translation>
    </message>
    <message>
        <source>Every board has its own auction or contract. Replace them with the computer’s?</source>
        <translation>每副牌都已有叫牌或定约。要全部换成电脑的叫牌吗？</translation>
    </message>
    <message>
        <source>Some boards have their own auction or contract: {numbers}. Keep those, and let the computer bid only the others?</source>
        <translation>第{numbers}副已有叫牌或定约。要保留它们，只让电脑叫其余各副吗？</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Replace Them</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Boards bid by the computer: {count}. Click Auction to change one.</source>
        <translation>电脑叫了{count}副牌。点击“叫牌”可以修改。</translation>
    </message>
    <message>
        <source>The computer bids only boards with four hands of 13 cards.</source>
        <translation>四手牌各有13张，电脑才能叫牌。</translation>
    </message>
    <message>
        <source>Suggest the Rest</source>
        <translation>让电脑叫完</translation>
    </message>
    <message>
        <source>Opening lead</source>
        <translation>首攻</translation>
    </message>
    <message>
        <source>Finish the auction first.</source>
        <translation>请先完成叫牌。</translation>
    </message>
    <message>
        <source>The Computer’s Choice</source>
        <translation>由电脑决定</translation>
    </message>
    <message>
        <source>{meaning} (in Standard American)</source>
        <translation>{meaning}（按标准美国叫法）</translation>
    </message>
    <message>
        <source>Bridge Lesson</source>
        <translation>桥牌课</translation>
    </message>
    <message>
        <source>Teacher’s note</source>
        <translation>老师的讲解</translation>
    </message>
    <message>
        <source>Boards: {count}</source>
        <translation>共{count}副</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>你这桌</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>You chose {call}, which leaves the lesson</source>
        <translation>你选了{call}，与课程不同</translation>
    </message>
    <message>
        <source>Open your teacher’s file, or take a ready lesson.</source>
        <translation>打开老师给的文件，或者选一门现成的课程。</translation>
    </message>
    <message>
        <source>Click your part in the bidding, or a seat for every board.</source>
        <translation>点击你在叫牌中的角色，或者选一个固定的方位。</translation>
    </message>
    <message>
        <source>Go on with the lesson’s {taught}, or keep {chosen} and bid on freely.</source>
        <translation>可以改用课程的“{taught}”，也可以坚持“{chosen}”，之后自由叫牌。</translation>
    </message>
    <message>
        <source>You see only your own hand. If you leave the lesson’s auction, you are told why, and may go on either way. The teacher’s note follows each board. Nothing here counts in your match or its statistics.</source>
        <translation>你只能看到自己的牌。叫得与课程不同时会告诉你原因，改不改由你。每副牌打完后显示老师的讲解。这里的成绩不计入你的比赛和统计。</translation>
    </message>
    <message>
        <source>The lesson leads {card}.</source>
        <translation>课程的首攻是{card}。</translation>
    </message>
    <message>
        <source>The lesson is over</source>
        <translation>本课结束</translation>
    </message>
    <message>
        <source>No board has been dealt yet.</source>
        <translation>还没有发牌。</translation>
    </message>
    <message>
        <source>Start &amp;as</source>
        <translation>换个角色从头开始(&amp;A)</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>A lesson takes {count} boards at most.</source>
        <translation>一课最多{count}副牌。</translation>
    </message>
    <message>
        <source>That was the last board.</source>
        <translation>这已是最后一副。</translation>
    </message>
    <message>
        <source>The lesson has gone on since.</source>
        <translation>课程已经进行到后面的牌了。</translation>
    </message>
    <message>
        <source>You have not left the lesson’s auction.</source>
        <translation>你的叫牌没有偏离课程。</translation>
    </message>
    <message>
        <source>Keep My Call</source>
        <translation>坚持我的叫品</translation>
    </message>
    <message>
        <source>Make the Lesson’s Call</source>
        <translation>改用课程的叫品</translation>
    </message>
    <message>
        <source>Keep My {call}</source>
        <translation>坚持{call}</translation>
    </message>
    <message>
        <source>Go On with {call}</source>
        <translation>改为{call}</translation>
    </message>
    <message>
        <source>A board’s note, if it has one, shows when it is over.</source>
        <translation>这副牌如有讲解，打完后才会显示。</translation>
    </message>
    <message>
        <source>Open a &amp;File…</source>
        <translation>打开文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Read&amp;y Lessons…</source>
        <translation>现成的课程(&amp;Y)…</translation>
    </message>
    <message>
        <source>Start Agai&amp;n</source>
        <translation>从头开始(&amp;N)</translation>
    </message>
    <message>
        <source>Go back to the first board, and choose a seat</source>
        <translation>回到第一副，重新选座位</translation>
    </message>
    <message>
        <source>Read the No&amp;te…</source>
        <translation>看讲解(&amp;T)…</translation>
    </message>
    <message>
        <source>Print th&amp;e Results…</source>
        <translation>打印成绩(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Back to the Match</source>
        <translation>回到比赛(&amp;B)</translation>
    </message>
    <message>
        <source>Play a Match</source>
        <translation>去打比赛</translation>
    </message>
    <message>
        <source>The lesson keeps its place</source>
        <translation>课程进度会保留</translation>
    </message>
    <message>
        <source>This lesson is not finished. Leave it, and start afresh?</source>
        <translation>这一课还没学完。要放弃进度，重新开始吗？</translation>
    </message>
    <message>
        <source>There are results once a board has been played.</source>
        <translation>打完一副牌才有成绩。</translation>
    </message>
    <message>
        <source>Open a File</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Your teacher’s boards, or any PBN or LIN. You see only your hand.</source>
        <translation>老师给的牌，或任何 PBN、LIN 文件。只显示你的牌。</translation>
    </message>
    <message>
        <source>Ready Lessons</source>
        <translation>现成的课程</translation>
    </message>
    <message>
        <source>Stayman, transfers, overcalls and more, dealt afresh.</source>
        <translation>斯台曼、转移叫、争叫等，每次都是新牌。</translation>
    </message>
    <message>
        <source>You make the first bid on every board.</source>
        <translation>每副牌都由你开叫。</translation>
    </message>
    <message>
        <source>Your partner opens on every board, and you answer.</source>
        <translation>每副牌都由同伴开叫，你来应叫。</translation>
    </message>
    <message>
        <source>An opponent opens on every board, and you may come in.</source>
        <translation>每副牌都由对方开叫，你可以争叫。</translation>
    </message>
    <message>
        <source>Bidding</source>
        <translation>叫牌</translation>
    </message>
    <message>
        <source>Results as {role}, after {done} of {count} boards</source>
        <translation>{role}的成绩：共{count}副，已打{done}副</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>牌号</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>方位</translation>
    </message>
    <message>
        <source>&amp;System Card…</source>
        <translation>约定卡(&amp;S)…</translation>
    </message>
    <message>
        <source>Practise a convention, or play your teacher’s boards</source>
        <translation>练习一种约定叫，或打老师给的牌</translation>
    </message>
    <message>
        <source>These deals are a sealed set, and playing them shows their cards. Go on?</source>
        <translation>这是一组密封的牌局，打过之后就会看到其中的牌。要继续吗？</translation>
    </message>
    <message>
        <source>Deals that are damaged or lack four full hands were left out: {count}. Opening the file in Deal gives the details, and shows the cards.</source>
        <translation>有{count}副牌已损坏或四手牌不全，没有收入。在“发牌”中打开这个文件可以看到详情，但会看到所有的牌。</translation>
    </message>
    <message>
        <source>{count} fresh boards, checked against the computer’s bidding.</source>
        <translation>{count}副新牌，对照电脑的叫牌来检查。</translation>
    </message>
    <message>
        <source>Saved {file}, of {count} boards. It opens with no hand on show.</source>
        <translation>已保存 {file}，共{count}副。打开时不会显示任何一手牌。</translation>
    </message>
    <message>
        <source>Lesson for Pupils</source>
        <translation>给学生的课程文件</translation>
    </message>
    <message>
        <source>Bid and play the set as a pupil, who sees only one hand</source>
        <translation>像学生那样只看一手牌，叫完并打完这组牌</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>桥牌课</translation>
    </message>
    <message>
        <source>Open as a &amp;Bridge Lesson…</source>
        <translation>作为桥牌课打开(&amp;B)…</translation>
    </message>
    <message>
        <source>Bid and play a file’s boards, seeing only your own hand</source>
        <translation>只看自己的牌，叫完并打完文件里的各副牌</translation>
    </message>
    <message>
        <source>Lesson for Pupils…</source>
        <translation>给学生的课程文件…</translation>
    </message>
    <message>
        <source>A file that opens as a lesson, and shows no other hand</source>
        <translation>这种文件打开就是一课，不会显示别人的牌</translation>
    </message>
    <message>
        <source>A lesson needs a bridge board with four hands of 13 cards, and there is none.</source>
        <translation>课程需要四手各13张的桥牌，这里一副也没有。</translation>
    </message>
    <message>
        <source>Open a lesson first.</source>
        <translation>请先打开一课。</translation>
    </message>
    <message>
        <source>Overcaller</source>
        <translation>争叫人</translation>
    </message>
    <message>
        <source>The lesson’s call is {call}</source>
        <translation>课程的叫品是{call}</translation>
    </message>
    <message>
        <source>Bid with the computer</source>
        <translation>与电脑自由叫牌</translation>
    </message>
    <message>
        <source>Bid as in the lesson</source>
        <translation>叫得与课程一致</translation>
    </message>
    <message>
        <source>The lesson’s contract is {contract}.</source>
        <translation>课程的定约是{contract}。</translation>
    </message>
    <message>
        <source>The lesson’s auction is the computer’s. Ask your teacher if in doubt.</source>
        <translation>课程的叫牌出自电脑，如有疑问请问老师。</translation>
    </message>
    <message>
        <source>You led {led}, and the lesson leads {taught}.</source>
        <translation>你首攻了{led}，课程的首攻是{taught}。</translation>
    </message>
    <message>
        <source>Bid as in the lesson: {right} of {count}</source>
        <translation>叫牌与课程一致：{count}副中{right}副</translation>
    </message>
    <message>
        <source>As dealer, you chose {call}.</source>
        <translation>你是发牌人，选了“{call}”。</translation>
    </message>
    <message>
        <source>After {calls}, you chose {call}.</source>
        <translation>在{calls}之后，你选了“{call}”。</translation>
    </message>
    <message>
        <source>Play as a Lesson</source>
        <translation>当学生来打</translation>
    </message>
    <message>
        <source>The lesson will have {count} of these {total} deals: it takes up to {most} bridge boards with four full hands, each once. Go on?</source>
        <translation>这{total}副牌中有{count}副会收入课程：一课最多{most}副，必须是四手齐全的桥牌，同一副只收一次。要继续吗？</translation>
    </message>
    <message>
        <source>Take Back from {call}</source>
        <translation>从{call}起收回</translation>
    </message>
    <message>
        <source>The computer’s call is {call}. Give your reason as the meaning: pupils see it.</source>
        <translation>电脑在这里会选“{call}”。请把你的理由写在含义里，学生会看到。</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>双方最佳打法</translation>
    </message>
    <message>
        <source>Skip the Play</source>
        <translation>跳过打牌</translation>
    </message>
    <message>
        <source>The computer plays this board at once, by rules of thumb</source>
        <translation>电脑按常规打法立刻打完这副牌</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>电脑帮打</translation>
    </message>
    <message>
        <source>{title} (for pupils)</source>
        <translation>{title}（学生用）</translation>
    </message>
    <message>
        <source>Save a File for Pupils…</source>
        <translation>保存给学生的文件…</translation>
    </message>
    <message>
        <source>For Pupils</source>
        <translation>给学生</translation>
    </message>
    <message>
        <source>With perfect play by both sides: {result}</source>
        <translation>双方都按最佳打法：{result}</translation>
    </message>
    <message>
        <source>{call} is the computer’s call too, but your teacher chose otherwise.</source>
        <translation>电脑也会选“{call}”，但老师另有考虑。</translation>
    </message>
    <message>
        <source>Bid with help</source>
        <translation>借助提示叫对</translation>
    </message>
    <message>
        <source>Bid right at try {number}</source>
        <translation>第{number}遍叫对</translation>
    </message>
    <message>
        <source>You chose {chosen}, not {taught}</source>
        <translation>应选{taught}，你选了{chosen}</translation>
    </message>
    <message>
        <source>You first chose {chosen}</source>
        <translation>你起初选了{chosen}</translation>
    </message>
    <message>
        <source>Contracts made unaided: {made} of {count}</source>
        <translation>独立完成定约：{count}副中{made}副</translation>
    </message>
    <message>
        <source>This was try {number}.</source>
        <translation>这是第{number}遍。</translation>
    </message>
    <message>
        <source>The computer helped with the play.</source>
        <translation>打牌时得到了电脑的帮助。</translation>
    </message>
    <message>
        <source>!S !H !D !C print as ♠ ♥ ♦ ♣</source>
        <translation>!S !H !D !C 会印成♠ ♥ ♦ ♣</translation>
    </message>
    <message>
        <source>Prepare a Bridge Lesson</source>
        <translation>准备桥牌课程</translation>
    </message>
    <message>
        <source>Your hand fits that, and it comes before {call}.</source>
        <translation>你的牌符合这个叫品，它比“{call}”优先。</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Clubs</source>
        <translation>草花</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>王牌</translation>
    </message>
    <message>
        <source>jokers per deck: {count}</source>
        <translation>每副{count}张王牌</translation>
    </message>
    <message>
        <source>in blocks</source>
        <translation>按叠发</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Level</source>
        <translation>级牌</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>同花顺</translation>
    </message>
    <message>
        <source>3 pairs</source>
        <translation>三连对</translation>
    </message>
    <message>
        <source>2 trios</source>
        <translation>钢板</translation>
    </message>
    <message>
        <source>Big</source>
        <translation>大王</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小王</translation>
    </message>
    <message>
        <source>Bomb ×{count}</source>
        <translation>{count}炸</translation>
    </message>
    <message>
        <source>♥</source>
        <translation>配</translation>
    </message>
</context>
<context>
    <name>Matching</name>
    <message>
        <source>&amp;Play Card</source>
        <translation>出牌(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Skip to the End</source>
        <translation>直接看结果(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;Queues</source>
        <translation>亮出牌堆(&amp;Q)</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>接龙</translation>
    </message>
    <message>
        <source>The games to choose from are on the felt.</source>
        <translation>可选的玩法已经在桌面上了。</translation>
    </message>
    <message>
        <source>A game is on the table.</source>
        <translation>桌上已有一局游戏。</translation>
    </message>
    <message>
        <source>Choose a &amp;Game</source>
        <translation>选择玩法(&amp;G)</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>返回本局</translation>
    </message>
    <message>
        <source>Play a Quick Game</source>
        <translation>来一盘快局</translation>
    </message>
    <message>
        <source>Try the Next Level</source>
        <translation>挑战下一级</translation>
    </message>
    <message>
        <source>Choice mode, levels, seats and house rules</source>
        <translation>三选一、难度、座位和附加规则</translation>
    </message>
    <message>
        <source>Print the Re&amp;cord…</source>
        <translation>打印对局记录(&amp;C)…</translation>
    </message>
    <message>
        <source>Show both queues face up</source>
        <translation>把双方的牌都翻开</translation>
    </message>
    <message>
        <source>There is no such card to choose.</source>
        <translation>现在没有这张牌可选。</translation>
    </message>
    <message>
        <source>Play the Second Card</source>
        <translation>出第二张</translation>
    </message>
    <message>
        <source>Play the Third Card</source>
        <translation>出第三张</translation>
    </message>
    <message>
        <source>Choose a game first.</source>
        <translation>请先选择玩法。</translation>
    </message>
    <message>
        <source>Try {level}</source>
        <translation>挑战{level}</translation>
    </message>
    <message>
        <source>Click a game to start it. Setup has levels and house rules.</source>
        <translation>点击一种玩法即可开始。难度和附加规则在“设置”中。</translation>
    </message>
    <message>
        <source>That is three wins running. Try {level} next.</source>
        <translation>已经三连胜了，试试“{level}”吧。</translation>
    </message>
    <message>
        <source>After play {number} of {count}. Click the felt to come back.</source>
        <translation>第{number}手之后（共{count}手）。点击桌面回到现在。</translation>
    </message>
    <message>
        <source>{result} · Click New Game for another like it.</source>
        <translation>{result} · 点击“新游戏”接着玩。</translation>
    </message>
    <message>
        <source>Click Auto-play to watch, or Play Card for one play.</source>
        <translation>点击“自动出牌”观看，或点击“出牌”走一手。</translation>
    </message>
    <message>
        <source>The cards are being dealt…</source>
        <translation>正在发牌…</translation>
    </message>
    <message>
        <source>The computer plays.</source>
        <translation>电脑出牌。</translation>
    </message>
    <message>
        <source>Your turn: click your front card, or drag it to the row.</source>
        <translation>轮到你了：点击最前面的牌，或把它拖到牌列中。</translation>
    </message>
    <message>
        <source>Your turn: point at a card to see its capture, and click it.</source>
        <translation>轮到你了：指向一张牌看它能收几张，点击即可打出。</translation>
    </message>
    <message>
        <source>{name} to play: click the front card, or drag it to the row.</source>
        <translation>轮到{name}：点击最前面的牌，或把它拖到牌列上。</translation>
    </message>
    <message>
        <source>{name} to play: point at a card to see its capture, and click it.</source>
        <translation>轮到{name}：指向一张牌可看到能收多少，点击出牌。</translation>
    </message>
    <message>
        <source>Play the front card of the face-down queue.</source>
        <translation>请打出扣着的牌堆中最前面的一张。</translation>
    </message>
    <message>
        <source>Only the front three cards of the queue can be played.</source>
        <translation>只能打出牌堆最前面的三张牌。</translation>
    </message>
    <message>
        <source>Those are the computer&apos;s. It is your turn, at the bottom.</source>
        <translation>那是电脑的牌。现在轮到你，你的牌在下方。</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn, with the cards at the bottom.</source>
        <translation>现在轮到{name}，牌在下方。</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn, with the cards at the top.</source>
        <translation>现在轮到{name}，牌在上方。</translation>
    </message>
    <message>
        <source>Playing to the end…</source>
        <translation>正在打完这一局…</translation>
    </message>
    <message>
        <source>The matching game</source>
        <translation>接龙（小猫钓鱼）</translation>
    </message>
    <message>
        <source>To play the card, drop it on the row in the middle.</source>
        <translation>要出牌，请把它放到中间的牌列上。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>连出</translation>
    </message>
    <message>
        <source>Nines to aces only, for a much shorter game.</source>
        <translation>只用9到A，一局短得多。</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>电脑赢了</translation>
    </message>
    <message>
        <source>First to play: {name}</source>
        <translation>先出牌：{name}</translation>
    </message>
    <message>
        <source>{number}. {name}: {card}</source>
        <translation>{number}. {name}：{card}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>玩家{number}</translation>
    </message>
    <message>
        <source>Each card is played once, and the larger pile of captures wins.</source>
        <translation>每张牌只出一次，最后收牌多的一方获胜。</translation>
    </message>
    <message>
        <source>Play your front card.</source>
        <translation>打出最前面的一张牌。</translation>
    </message>
    <message>
        <source>Play any of your three cards.</source>
        <translation>从三张牌中任选一张打出。</translation>
    </message>
    <message>
        <source>If its rank is in the row, you capture both cards and all between.</source>
        <translation>如果牌列中有同点数的牌，就把这两张和中间的牌全部收走。</translation>
    </message>
    <message>
        <source>Whoever runs out of cards loses.</source>
        <translation>牌先出完的一方输。</translation>
    </message>
    <message>
        <source>{play} {capture} {end}</source>
        <translation>{play}{capture}{end}</translation>
    </message>
    <message>
        <source>A capture earns another turn.</source>
        <translation>收牌后再出一张。</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>大小王</translation>
    </message>
    <message>
        <source>Two jokers join the pack, and match each other.</source>
        <translation>加入大小王，两张王互相配对。</translation>
    </message>
    <message>
        <source>Jacks sweep</source>
        <translation>J通吃</translation>
    </message>
    <message>
        <source>A jack takes the whole row.</source>
        <translation>出J收走整个牌列。</translation>
    </message>
    <message>
        <source>Short pack</source>
        <translation>精简牌组</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>三选一</translation>
    </message>
    <message>
        <source>Quick {game}</source>
        <translation>快局·{game}</translation>
    </message>
    <message>
        <source>    captures {count}: {cards}</source>
        <translation>    收{count}张：{cards}</translation>
    </message>
    <message>
        <source>Winner: {name}</source>
        <translation>胜者：{name}</translation>
    </message>
    <message>
        <source>{high} to {low}</source>
        <translation>{high}比{low}</translation>
    </message>
    <message>
        <source>The last play</source>
        <translation>最后一手</translation>
    </message>
    <message>
        <source>{count} plays left</source>
        <translation>还剩{count}手</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name}赢了</translation>
    </message>
    <message>
        <source>This position has come up before, so play would never end.</source>
        <translation>这个局面出现过，再玩下去永远不会结束。</translation>
    </message>
    <message>
        <source>This position has come up three times.</source>
        <translation>这个局面已经出现了三次。</translation>
    </message>
    <message>
        <source>Lead changes: {count}</source>
        <translation>领先易手：{count}次</translation>
    </message>
    <message>
        <source>Left in the row, for no one: {cards}</source>
        <translation>牌列中剩下{cards}，不归任何一方</translation>
    </message>
    <message>
        <source>Largest capture: {cards} ({name}, play {number})</source>
        <translation>最大的一次收牌：{cards}（{name}，第{number}手）</translation>
    </message>
    <message>
        <source>Play {card}: it is your last card.</source>
        <translation>出{card}：这是你的最后一张牌。</translation>
    </message>
    <message>
        <source>Play {card}: it captures {run} cards, more than any other.</source>
        <translation>出{card}：能收{run}张，比别的牌都多。</translation>
    </message>
    <message>
        <source>Play {card}: with {rival} the game could go against you within a few plays.</source>
        <translation>出{card}：若出{rival}，几手之内局势就可能对你不利。</translation>
    </message>
    <message>
        <source>Play {card}. The {rival} captures more now, but leaves you about {gain:.1f} cards worse off a few plays on.</source>
        <translation>出{card}。{rival}现在收得更多，但几手之后你的优势会少约{gain:.1f}张。</translation>
    </message>
    <message>
        <source>Play {card}: a few plays on, it leaves you about {gain:.1f} cards better off than {rival}.</source>
        <translation>出{card}：几手之后，比出{rival}约多赢{gain:.1f}张。</translation>
    </message>
    <message>
        <source>Play {card} or {rival}: a few plays on, they come to the same.</source>
        <translation>出{card}或{rival}都可以：几手之后结果一样。</translation>
    </message>
    <message>
        <source>Play {number}: {better} was better</source>
        <translation>第{number}手：出{better}更好</translation>
    </message>
    <message>
        <source>{name} played {played}. With {better} the game could have gone otherwise.</source>
        <translation>{name}出了{played}。如果出{better}，胜负可能不同。</translation>
    </message>
    <message>
        <source>{name} played {played}. {better} was better, by about {cost:.1f} cards.</source>
        <translation>{name}出了{played}。出{better}更好，大约相差{cost:.1f}张牌。</translation>
    </message>
    <message>
        <source>It takes {better} now and not {taken}, but gains more on later plays.</source>
        <translation>它眼下只收{better}张而不是{taken}张，但后面几手能赚回更多。</translation>
    </message>
    <message>
        <source>It captures no more now, but does better on later plays.</source>
        <translation>它眼下不会多收牌，但对后面几手更有利。</translation>
    </message>
    <message>
        <source>Plays {plays} · Captures {captures}</source>
        <translation>出牌{plays}次 · 收牌{captures}次</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>牌列</translation>
    </message>
    <message>
        <source>Play {number}</source>
        <translation>第{number}手</translation>
    </message>
    <message>
        <source>Captures {cards}</source>
        <translation>收{cards}</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>收到的牌</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>张</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>No capture</source>
        <translation>收不到牌</translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation>你对电脑</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>双人对战</translation>
    </message>
    <message>
        <source>Watch two computers</source>
        <translation>观看电脑对战</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>To the Last Card</source>
        <translation>玩到一方没牌</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长短</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>附加规则</translation>
    </message>
    <message>
        <source>Start a New Game</source>
        <translation>开始新游戏</translation>
    </message>
    <message>
        <source>See your front three cards, and play any one.</source>
        <translation>可以看到自己最前面的三张牌，任选一张出。</translation>
    </message>
    <message>
        <source>Always the front card, so luck alone decides.</source>
        <translation>只能出最前面的一张，全凭运气。</translation>
    </message>
    <message>
        <source>Captures return to the queue. It takes hundreds of plays.</source>
        <translation>收到的牌回到牌堆，一局要出几百手。</translation>
    </message>
    <message>
        <source>Easy plays at random. Medium takes the largest capture. Hard remembers the cards and looks ahead. None sees a hidden card.</source>
        <translation>简单：随机出牌。中等：能收多少收多少。困难：记牌并向前推算。它们都看不到暗牌。</translation>
    </message>
    <message>
        <source>The plays that cost most</source>
        <translation>损失最大的几手</translation>
    </message>
    <message>
        <source>S&amp;wap Hands and Play It Again</source>
        <translation>交换手牌重打(&amp;W)</translation>
    </message>
    <message>
        <source>Swap Hands</source>
        <translation>换牌重打</translation>
    </message>
    <message>
        <source>The same cards with the hands swapped, as practice</source>
        <translation>双方交换手牌再打一次，算作练习</translation>
    </message>
    <message>
        <source>Classic has nothing to choose: play your front card.</source>
        <translation>经典玩法不用选牌，出最前面的一张就行。</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快局</translation>
    </message>
    <message>
        <source>Choose your cards against the easy computer. About two minutes.</source>
        <translation>自己选牌，对战简单的电脑。大约两分钟。</translation>
    </message>
    <message>
        <source>The original rules, to the last card. All luck, and long.</source>
        <translation>传统规则，玩到一方没牌为止，全凭运气。</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>双人对战</translation>
    </message>
    <message>
        <source>A quick game for two people, taking turns with the mouse.</source>
        <translation>两个人轮流用鼠标，玩一盘快局。</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>Who Is Playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Quick games</source>
        <translation>快局</translation>
    </message>
    <message>
        <source>Long games</source>
        <translation>长局</translation>
    </message>
    <message>
        <source>Your turn: play a card. Match a rank in the row to capture.</source>
        <translation>轮到你了：出一张牌。与牌列中的点数相同即可收牌。</translation>
    </message>
    <message>
        <source>Waiting for {name}.</source>
        <translation>等待{name}出牌。</translation>
    </message>
    <message>
        <source>Your cards are at the bottom.</source>
        <translation>你的牌在下方。</translation>
    </message>
    <message>
        <source>The cards come from a seed that is fixed before the deal. Its SHA-256 fingerprint shows from the start, and the seed when the game is over. In a Quick matching game, New Game from a Seed then gives the same queues, with that of {name} at the bottom.</source>
        <translation>牌由发牌前就定好的种子决定。种子的 SHA-256 指纹一开始就能看到，种子在这一局结束后公开。在“快局”里选“用种子开始新游戏”，就会得到同样的两叠牌，{name}的在下方。</translation>
    </message>
</context>
<context>
    <name>Opponents</name>
    <message>
        <source>Plays simply. Good for learning the game.</source>
        <translation>打法简单，适合初学。</translation>
    </message>
    <message>
        <source>{name} is playing.</source>
        <translation>轮到{name}。</translation>
    </message>
    <message>
        <source>The same cards again, as practice</source>
        <translation>用同样的牌再打一次，算作练习</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Hard’s choice</source>
        <translation>电脑高手的选择</translation>
    </message>
    <message>
        <source>costly</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Next Hand</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Start the Game</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Verify the Deal</source>
        <translation>验证发牌</translation>
    </message>
    <message>
        <source>Each computer player is given only its own cards and what all have seen.</source>
        <translation>每个电脑玩家只知道自己的牌和大家都看到的牌。</translation>
    </message>
    <message>
        <source>Your costliest plays, estimated</source>
        <translation>你损失最大的几手（估计）</translation>
    </message>
    <message>
        <source>New Game &amp;at Level</source>
        <translation>按难度开新局(&amp;A)</translation>
    </message>
    <message>
        <source>Click a level to start a game.</source>
        <translation>点一个难度开始游戏。</translation>
    </message>
    <message>
        <source>All the cards are open. Step through the plays.</source>
        <translation>所有的牌都已亮开，可以逐手查看。</translation>
    </message>
    <message>
        <source>No game has begun.</source>
        <translation>游戏还没开始。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>The game is over. Start another.</source>
        <translation>游戏结束了，再开一盘吧。</translation>
    </message>
    <message>
        <source>The bidding is over.</source>
        <translation>叫分已经结束。</translation>
    </message>
    <message>
        <source>The bidding comes first.</source>
        <translation>要先叫分。</translation>
    </message>
    <message>
        <source>Bid more than the last bid, or pass.</source>
        <translation>叫的分要比前面的高，否则不叫。</translation>
    </message>
    <message>
        <source>That card is not in the hand.</source>
        <translation>手里没有这张牌。</translation>
    </message>
    <message>
        <source>Play one card to a trick.</source>
        <translation>每墩只出一张牌。</translation>
    </message>
    <message>
        <source>You must follow suit: play a card of the suit that was led.</source>
        <translation>必须跟花色：请出与首张花色相同的牌。</translation>
    </message>
    <message>
        <source>Play an Easy Game</source>
        <translation>来一局简单的</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Bid {bid}</source>
        <translation>{bid}分</translation>
    </message>
    <message>
        <source>No Bid</source>
        <translation>不叫</translation>
    </message>
    <message>
        <source>Your bid.</source>
        <translation>轮到你叫牌。</translation>
    </message>
    <message>
        <source>You are sure to win.</source>
        <translation>你已经稳赢。</translation>
    </message>
    <message>
        <source>Hard’s call with these cards: {bid}.</source>
        <translation>这手牌，电脑高手的选择是：{bid}。</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>并列获胜</translation>
    </message>
    <message>
        <source>Winner: {name}</source>
        <translation>胜者：{name}</translation>
    </message>
    <message>
        <source>{certainty} Click Claim, or play on.</source>
        <translation>{certainty}可以点“摊牌”，也可以接着打。</translation>
    </message>
    <message>
        <source>The cards come from a seed that is fixed before the deal. Its SHA-256 fingerprint shows from the start, and the seed when the hand is over. In Deal, the {preset} preset then gives the same hands from it, and hand {number} is at the bottom here.</source>
        <translation>牌由发牌前就定好的种子决定。种子的 SHA-256 指纹一开始就能看到，种子在这一局结束后公开。在“发牌”里选“{preset}”预设并输入种子，就会得到同样的牌，其中第{number}手就是这里下方的那一手。</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}.</source>
        <translation>第{number}处失误，共{count}处。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一手</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Print the Han&amp;ds…</source>
        <translation>打印各家的牌(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Verify the Deal…</source>
        <translation>验证发牌(&amp;V)…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>This game will then be practice, and will not count. Go on?</source>
        <translation>这一盘将算作练习，不计入战绩。继续吗？</translation>
    </message>
    <message>
        <source>The hands as dealt</source>
        <translation>发到的牌</translation>
    </message>
    <message>
        <source>Hand {number}</source>
        <translation>第{number}局</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Hard finds no costly play of yours.</source>
        <translation>电脑高手没有发现你有明显失误。</translation>
    </message>
    <message>
        <source>The rest of the hand is not certain yet.</source>
        <translation>剩下的牌还没有成定局。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>This hand</source>
        <translation>本局</translation>
    </message>
    <message>
        <source>The computer is playing for you.</source>
        <translation>托管中，电脑正在替你出牌。</translation>
    </message>
    <message>
        <source>The rest plays itself.</source>
        <translation>剩下的牌自动打出。</translation>
    </message>
    <message>
        <source>Nothing of yours beats that, so you pass.</source>
        <translation>要不起，自动不出。</translation>
    </message>
    <message>
        <source>Cla&amp;im</source>
        <translation>摊牌(&amp;I)</translation>
    </message>
    <message>
        <source>Play out the rest, which is certain</source>
        <translation>剩下的牌已成定局，自动打完</translation>
    </message>
    <message>
        <source>Stop Auto-play</source>
        <translation>取消托管</translation>
    </message>
    <message>
        <source>Aut&amp;o-play</source>
        <translation>托管(&amp;O)</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>下一处失误</translation>
    </message>
    <message>
        <source>Total {total}</source>
        <translation>总分{total}</translation>
    </message>
    <message>
        <source>Play It A&amp;gain</source>
        <translation>再打一遍(&amp;G)</translation>
    </message>
    <message>
        <source>Shown when the hand is over</source>
        <translation>打完后显示</translation>
    </message>
    <message>
        <source>The hand is not over yet.</source>
        <translation>牌还没打完。</translation>
    </message>
    <message>
        <source>The hand is over.</source>
        <translation>牌已经打完了。</translation>
    </message>
    <message>
        <source>Replay the hand with all the cards open</source>
        <translation>亮开所有的牌，从头回放</translation>
    </message>
    <message>
        <source>The computer plays this hand for you, as practice</source>
        <translation>电脑替你打完这手牌，算作练习</translation>
    </message>
    <message>
        <source>Click Review after a hand.</source>
        <translation>打完后点“复盘”。</translation>
    </message>
    <message>
        <source>With Auto-play this game becomes practice, and will not count. Go on?</source>
        <translation>使用托管后就算作练习，不计入成绩。继续吗？</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Edit the Pac&amp;k…</source>
        <translation>编辑牌组(&amp;K)…</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>牌组</translation>
    </message>
    <message>
        <source>Edit the Pack</source>
        <translation>编辑牌组</translation>
    </message>
    <message>
        <source>French suits</source>
        <translation>扑克牌</translation>
    </message>
    <message>
        <source>Colours and numbers</source>
        <translation>四色数字牌</translation>
    </message>
    <message>
        <source>Click a card to take it out or put it back. Click a heading for the whole rank.</source>
        <translation>点击一张牌可去掉或放回；点击表头可操作整个点数。</translation>
    </message>
    <message>
        <source>A pack needs at least two cards.</source>
        <translation>牌组至少需要两张牌。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Your Own Setup</source>
        <translation>自定义设置</translation>
    </message>
    <message>
        <source>P&amp;resets</source>
        <translation>预设(&amp;R)</translation>
    </message>
    <message>
        <source>Choose a preset that you saved.</source>
        <translation>请先选择一个你自己保存的预设。</translation>
    </message>
    <message>
        <source>Save as a Preset…</source>
        <translation>保存为预设…</translation>
    </message>
    <message>
        <source>Delete This Preset</source>
        <translation>删除此预设</translation>
    </message>
    <message>
        <source>Standard Deck</source>
        <translation>标准扑克</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The cards left over are called</source>
        <translation>剩余的牌叫作</translation>
    </message>
    <message>
        <source>You have a preset named like “{name}”. Replace it?</source>
        <translation>已有名称类似“{name}”的预设。要替换吗？</translation>
    </message>
    <message>
        <source>Delete the preset “{name}”?</source>
        <translation>要删除预设“{name}”吗？</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Page {number} of {count}</source>
        <translation>第{number}页，共{count}页</translation>
    </message>
    <message>
        <source>The seed is too long to print.</source>
        <translation>种子太长，无法打印。</translation>
    </message>
    <message>
        <source>{name} (continued)</source>
        <translation>{name}（续）</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>定约</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>首攻</translation>
    </message>
    <message>
        <source>Tricks: {count} ({margin})</source>
        <translation>得墩：{count}（{margin}）</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>Play &amp;Out</source>
        <translation>开打(&amp;O)</translation>
    </message>
    <message>
        <source>Play this deal on the felt. It stays as it is here</source>
        <translation>在牌桌上打这副牌，这里的牌保持不变</translation>
    </message>
    <message>
        <source>Play Out with No Ru&amp;les</source>
        <translation>自由出牌，不限规则(&amp;L)</translation>
    </message>
    <message>
        <source>Play This &amp;Game against the Computer</source>
        <translation>和电脑玩这个游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Play against the Computer</source>
        <translation>和电脑对战</translation>
    </message>
    <message>
        <source>The computer plays {games}. Choose one of those presets.</source>
        <translation>电脑会玩{games}。请选择其中一种预设。</translation>
    </message>
    <message>
        <source>{board} now has this play, which PBN and LIN keep.</source>
        <translation>打法已存入{board}，可导出为 PBN 或 LIN。</translation>
    </message>
    <message>
        <source>{board} is no longer in the set with these cards.</source>
        <translation>这组牌局里已经没有这样的{board}了。</translation>
    </message>
    <message>
        <source>In front of {name}</source>
        <translation>{name}面前的牌</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>桌子中间</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>弃牌堆</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>记分</translation>
    </message>
    <message>
        <source>{held}, and {won} in {tricks}</source>
        <translation>{held}，另赢{tricks}共{won}</translation>
    </message>
    <message>
        <source>{cards}, top one shown</source>
        <translation>{cards}，只印最上面一张</translation>
    </message>
    <message>
        <source>{name} to play</source>
        <translation>轮到{name}</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>牌堆已经空了。</translation>
    </message>
    <message>
        <source>There are no discards.</source>
        <translation>没有弃牌。</translation>
    </message>
    <message>
        <source>No cards have been played to the middle.</source>
        <translation>桌子中间还没有牌。</translation>
    </message>
    <message>
        <source>No trick has been taken.</source>
        <translation>还没有人收过牌。</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>出牌(&amp;P)</translation>
    </message>
    <message>
        <source>Play &amp;Face Down</source>
        <translation>扣着出(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Lay Down</source>
        <translation>亮牌(&amp;L)</translation>
    </message>
    <message>
        <source>Dis&amp;card</source>
        <translation>弃牌(&amp;C)</translation>
    </message>
    <message>
        <source>T&amp;urn a Card</source>
        <translation>翻一张牌(&amp;U)</translation>
    </message>
    <message>
        <source>Turn the chosen cards over, or else the top of the stock</source>
        <translation>把选中的牌翻面；没有选牌时，翻开牌堆顶上的一张</translation>
    </message>
    <message>
        <source>Take &amp;Trick</source>
        <translation>收牌(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>摸牌(&amp;D)</translation>
    </message>
    <message>
        <source>Take &amp;Kitty</source>
        <translation>拿底牌(&amp;K)</translation>
    </message>
    <message>
        <source>Take the Top Discard</source>
        <translation>拿最上面的弃牌</translation>
    </message>
    <message>
        <source>Take All the Discards</source>
        <translation>拿走全部弃牌</translation>
    </message>
    <message>
        <source>&amp;Shuffle the Discards into the Stock</source>
        <translation>把弃牌洗回牌堆(&amp;S)</translation>
    </message>
    <message>
        <source>Lay Out the Tricks</source>
        <translation>摊开各家收的牌</translation>
    </message>
    <message>
        <source>P&amp;ass</source>
        <translation>不出(&amp;A)</translation>
    </message>
    <message>
        <source>End the turn without playing</source>
        <translation>不出牌，轮到下一家</translation>
    </message>
    <message>
        <source>Click Ready before you take a card.</source>
        <translation>请先点“看牌”再拿牌。</translation>
    </message>
    <message>
        <source>Click Ready to see this hand.</source>
        <translation>点“看牌”才能看这手牌。</translation>
    </message>
    <message>
        <source>Drop cards in the middle, on a pile or on a player.</source>
        <translation>请把牌放到桌子中间、牌堆上或某一家那里。</translation>
    </message>
    <message>
        <source>Click for
an upcard</source>
        <translation>点击
翻一张</translation>
    </message>
    <message>
        <source>Play cards here</source>
        <translation>在这里出牌</translation>
    </message>
    <message>
        <source>Click to draw a card</source>
        <translation>点击摸一张牌</translation>
    </message>
    <message>
        <source>Click to take it</source>
        <translation>点击拿走这张牌</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>该出牌</translation>
    </message>
    <message>
        <source>Click to give the chosen cards to {name}</source>
        <translation>点击把选中的牌给{name}</translation>
    </message>
    <message>
        <source>Lay down here</source>
        <translation>亮牌放这里</translation>
    </message>
    <message>
        <source>just taken</source>
        <translation>刚拿到</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>出牌(&amp;M)</translation>
    </message>
    <message>
        <source>All the hands are open.</source>
        <translation>各家的牌都亮着。</translation>
    </message>
    <message>
        <source>&amp;Back to the Deal</source>
        <translation>返回发牌(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Clear the Score Pad</source>
        <translation>清空记分表(&amp;C)</translation>
    </message>
    <message>
        <source>Nobody has scored.</source>
        <translation>还没有人得分。</translation>
    </message>
    <message>
        <source>&amp;New Deal</source>
        <translation>重新发牌(&amp;N)</translation>
    </message>
    <message>
        <source>Shuffle and deal again, keeping the scores</source>
        <translation>重新洗牌发牌，保留记分</translation>
    </message>
    <message>
        <source>&amp;Hide Hands</source>
        <translation>暗牌(&amp;H)</translation>
    </message>
    <message>
        <source>Show each hand only in its own turn, or all at once</source>
        <translation>轮到谁才显示谁的牌，或者全部亮出</translation>
    </message>
    <message>
        <source>This round is not over. Deal again?</source>
        <translation>这一局还没有打完。要重新发牌吗？</translation>
    </message>
    <message>
        <source>These are the points typed into the score pad.</source>
        <translation>这些是记分表里记下的分数。</translation>
    </message>
    <message>
        <source>{name} is out. {next}</source>
        <translation>{name}出完了。{next}</translation>
    </message>
    <message>
        <source>&amp;Ready</source>
        <translation>看牌(&amp;R)</translation>
    </message>
    <message>
        <source>Show the hand of the player in turn, or cover it again</source>
        <translation>显示当前玩家的牌，或者重新扣上</translation>
    </message>
    <message>
        <source>Sort by &amp;Suit</source>
        <translation>按花色理牌(&amp;S)</translation>
    </message>
    <message>
        <source>Sort by Ran&amp;k</source>
        <translation>按点数理牌(&amp;K)</translation>
    </message>
    <message>
        <source>Show All &amp;Hands</source>
        <translation>全部明牌(&amp;H)</translation>
    </message>
    <message>
        <source>Go back to the deal and click Play Out.</source>
        <translation>请返回发牌，再点“开打”。</translation>
    </message>
    <message>
        <source>{name}: click Ready when the others have looked away.</source>
        <translation>{name}：等别人转过头，再点“看牌”。</translation>
    </message>
    <message>
        <source>Click the name of whoever takes the trick.</source>
        <translation>谁收这一墩，就点谁的名字。</translation>
    </message>
    <message>
        <source>Click where they go: the middle, a pile or a name.</source>
        <translation>点击要放的位置：桌子中间、牌堆或某个名字。</translation>
    </message>
    <message>
        <source>{name} to play: click or drag cards. Hide Hands starts a secret game.</source>
        <translation>轮到{name}：点选或拖动牌。点“暗牌”可以各看各的。</translation>
    </message>
    <message>
        <source>{name} to play. If the game has an upcard, click the discards first.</source>
        <translation>轮到{name}。如果开局要翻一张牌，请先点弃牌堆。</translation>
    </message>
    <message>
        <source>{name} to play. Click cards to choose them, or drag them.</source>
        <translation>轮到{name}。点击选牌，或直接拖动。</translation>
    </message>
    <message>
        <source>Free Table</source>
        <translation>自由牌桌</translation>
    </message>
    <message>
        <source>There are no cards there.</source>
        <translation>那里没有牌。</translation>
    </message>
    <message>
        <source>Choose cards from one place at a time.</source>
        <translation>一次只能从一个地方选牌。</translation>
    </message>
    <message>
        <source>Those cards are there already.</source>
        <translation>这些牌已经在那里了。</translation>
    </message>
    <message>
        <source>Cards come off the top of a pile.</source>
        <translation>只能从牌堆顶上拿牌。</translation>
    </message>
    <message>
        <source>Cards in a pile all lie the same way up.</source>
        <translation>牌堆里的牌不能单独翻面。</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>牌堆</translation>
    </message>
    <message>
        <source>Out first</source>
        <translation>头游</translation>
    </message>
    <message>
        <source>Dealt. {name} begins</source>
        <translation>发完牌，{name}先出</translation>
    </message>
    <message>
        <source>{move}, and is out</source>
        <translation>{move}，牌出完了</translation>
    </message>
    <message>
        <source>The discards are shuffled into the stock</source>
        <translation>弃牌已洗回牌堆</translation>
    </message>
    <message>
        <source>The turn goes to {name}</source>
        <translation>轮到{name}</translation>
    </message>
    <message>
        <source>{name} passes</source>
        <translation>{name}不出</translation>
    </message>
    <message>
        <source>The hands are hidden</source>
        <translation>各家的牌已扣上</translation>
    </message>
    <message>
        <source>The hands are shown</source>
        <translation>各家的牌已亮出</translation>
    </message>
    <message>
        <source>The tricks are laid out</source>
        <translation>各家收的牌已摊开</translation>
    </message>
    <message>
        <source>The score pad is cleared</source>
        <translation>记分表已清空</translation>
    </message>
    <message>
        <source>{other} takes the trick</source>
        <translation>{other}收下这一墩</translation>
    </message>
    <message>
        <source>Cove&amp;r Hand</source>
        <translation>扣牌(&amp;R)</translation>
    </message>
    <message>
        <source>These hands have been on show. Deal secret ones instead?</source>
        <translation>这些牌已经亮出来过了。要重新发一副暗牌吗？</translation>
    </message>
    <message>
        <source>Deal Secret Hands</source>
        <translation>重发暗牌</translation>
    </message>
    <message>
        <source>Keep These Hands</source>
        <translation>就用这副</translation>
    </message>
    <message>
        <source>A round of {game} is still being played.</source>
        <translation>这局{game}还没有打完。</translation>
    </message>
    <message>
        <source>Another game will clear the score pad of {game}.</source>
        <translation>换别的游戏会清空{game}的记分表。</translation>
    </message>
    <message>
        <source>Play the New Deal</source>
        <translation>打新发的牌</translation>
    </message>
    <message>
        <source>Everyone at the screen will see every hand.</source>
        <translation>屏幕前的所有人都将看到各家的牌。</translation>
    </message>
    <message>
        <source>Show All Hands</source>
        <translation>全部明牌</translation>
    </message>
    <message>
        <source>Keep Them Hidden</source>
        <translation>保持暗牌</translation>
    </message>
    <message>
        <source>Go On with {game}</source>
        <translation>继续打{game}</translation>
    </message>
    <message>
        <source>Go on without a player who is missing or slow</source>
        <translation>跳过不在或太慢的玩家</translation>
    </message>
    <message>
        <source>Choose the name of whoever takes the trick.</source>
        <translation>谁收这一墩，就点谁的名字。</translation>
    </message>
    <message>
        <source>Choose where they go: the middle, a pile or a name.</source>
        <translation>点一下去处：桌子中间、牌堆或某个名字。</translation>
    </message>
    <message>
        <source>Your turn: draw, or choose Upcard to turn one up.</source>
        <translation>轮到你了：摸牌，或者点弃牌堆翻开一张。</translation>
    </message>
    <message>
        <source>Your turn: take from a pile, or choose cards.</source>
        <translation>轮到你了：点牌堆或弃牌堆拿牌，或者点选手里的牌。</translation>
    </message>
    <message>
        <source>Your turn: choose cards, or drag them.</source>
        <translation>轮到你了：点选或拖动牌。</translation>
    </message>
    <message>
        <source>Choose My Score first.</source>
        <translation>请先选择“我的得分”。</translation>
    </message>
    <message>
        <source>&amp;My Score</source>
        <translation>我的得分(&amp;M)</translation>
    </message>
    <message>
        <source>Set My Score</source>
        <translation>记下得分</translation>
    </message>
    <message>
        <source>Back to the Cards</source>
        <translation>回到牌桌</translation>
    </message>
    <message>
        <source>To give it to another player, drag it to their name</source>
        <translation>要给别的玩家，请把它拖到对方的名字上</translation>
    </message>
    <message>
        <source>Those cards are in another&apos;s hand.</source>
        <translation>这些牌在别人手里。</translation>
    </message>
    <message>
        <source>Each player sets their own score.</source>
        <translation>每位玩家只能记自己的得分。</translation>
    </message>
    <message>
        <source>The players move the cards, each on their own screen.</source>
        <translation>请各位玩家在自己的屏幕上出牌。</translation>
    </message>
    <message>
        <source>{name} takes the turn</source>
        <translation>{name}改为由自己出牌</translation>
    </message>
    <message>
        <source>{name} gives the turn to {other}</source>
        <translation>{name}改为由{other}出牌</translation>
    </message>
    <message>
        <source>{name} gives the trick to {other}</source>
        <translation>{name}把这一墩交给{other}</translation>
    </message>
    <message>
        <source>shown from the hand</source>
        <translation>从手牌中亮出</translation>
    </message>
    <message>
        <source>This table is too large to play by hand. Play Out takes up to {players} players and {cards} cards.</source>
        <translation>这一桌太大，没法手动打。最多支持{players}人、{cards}张牌。</translation>
    </message>
    <message>
        <source>Click the cards first.</source>
        <translation>请先点选牌。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Click to give {name} the turn</source>
        <translation>点击改由{name}出牌</translation>
    </message>
    <message>
        <source>That hand is hidden. Click its name to give it the turn.</source>
        <translation>这一家的牌是扣着的。点名字可以改由这一家出牌。</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>第{number}局</translation>
    </message>
    <message>
        <source>1 trick</source>
        <translation>1墩</translation>
    </message>
    <message>
        <source>{count} tricks</source>
        <translation>{count}墩</translation>
    </message>
    <message>
        <source>Out in place {number}</source>
        <translation>第{number}个出完</translation>
    </message>
    <message>
        <source>Undo: {name} has seen {cards}, now put back</source>
        <translation>撤销：{name}已看过的{cards}被放回</translation>
    </message>
    <message>
        <source>{name} turns {cards}</source>
        <translation>{name}翻了{cards}</translation>
    </message>
    <message>
        <source>{name} scores {points}</source>
        <translation>{name}得{points}分</translation>
    </message>
    <message>
        <source>{name} draws {cards}</source>
        <translation>{name}摸了{cards}</translation>
    </message>
    <message>
        <source>{name} takes {cards}</source>
        <translation>{name}拿走{cards}</translation>
    </message>
    <message>
        <source>{name} passes {cards} to {other}</source>
        <translation>{name}把{cards}传给{other}</translation>
    </message>
    <message>
        <source>{name} lays down {cards}</source>
        <translation>{name}亮出{cards}</translation>
    </message>
    <message>
        <source>{name} lays {cards} in front of {other}</source>
        <translation>{name}把{cards}放到{other}面前</translation>
    </message>
    <message>
        <source>{name} puts {cards} under the stock</source>
        <translation>{name}把{cards}压到牌堆下面</translation>
    </message>
    <message>
        <source>{name} discards {cards}</source>
        <translation>{name}弃掉{cards}</translation>
    </message>
    <message>
        <source>{name} plays {cards}</source>
        <translation>{name}出了{cards}</translation>
    </message>
    <message>
        <source>Skip This T&amp;urn</source>
        <translation>跳过这一位(&amp;U)</translation>
    </message>
    <message>
        <source>Type your points for this deal.</source>
        <translation>输入你这一局的得分。</translation>
    </message>
    <message>
        <source>The cards come from a seed that is fixed before the deal. Its SHA-256 fingerprint shows from the start, and the seed once the next round is dealt. In Deal, take the same pack and hand sizes to Play Out with No Rules, where New Game from a Seed gives the same hands.</source>
        <translation>牌由发牌前就定下的种子决定。它的 SHA-256 指纹从一开始就显示，种子在下一局发牌后公开。在“发牌”中用同样的牌和手牌张数，选“自由出牌，不限规则”，再选“用种子开始新游戏”，就会得到同样的手牌。</translation>
    </message>
    <message>
        <source>The round before had the fingerprint {fingerprint} and the seed {seed}</source>
        <translation>上一局的指纹是 {fingerprint}，种子是 {seed}</translation>
    </message>
    <message>
        <source>Waiting for {name}. To take the turn, choose your name.</source>
        <translation>正在等{name}出牌。想轮到自己，请点你的名字。</translation>
    </message>
    <message>
        <source>Waiting for {name}.</source>
        <translation>正在等{name}出牌。</translation>
    </message>
    <message>
        <source>Give {cards} to {name}?</source>
        <translation>把{cards}给{name}吗？</translation>
    </message>
    <message>
        <source>Put {cards} under the stock?</source>
        <translation>把{cards}压到牌堆下面吗？</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>给</translation>
    </message>
    <message>
        <source>Put Under</source>
        <translation>压到下面</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>留着</translation>
    </message>
    <message>
        <source>{name} shuffles the discards into the stock</source>
        <translation>{name}把弃牌洗回牌堆</translation>
    </message>
    <message>
        <source>{name} lays out the tricks</source>
        <translation>{name}摊开各家收的牌</translation>
    </message>
    <message>
        <source>Your points for this deal</source>
        <translation>你这一局的得分</translation>
    </message>
    <message>
        <source>In place of {points}</source>
        <translation>替换原来的{points}分</translation>
    </message>
    <message>
        <source>Upcard</source>
        <translation>翻一张</translation>
    </message>
    <message>
        <source>There is no kitty.</source>
        <translation>没有底牌。</translation>
    </message>
    <message>
        <source>Now choose cards to discard, play or lay down.</source>
        <translation>现在点选要弃掉、打出或亮出的牌。</translation>
    </message>
</context>
<context>
    <name>Poker</name>
    <message>
        <source>High card</source>
        <translation>高牌</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>一对</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>两对</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>三条</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>顺子</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>同花</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>葫芦</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>四条</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>同花顺</translation>
    </message>
    <message>
        <source>Royal flush</source>
        <translation>皇家同花顺</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>五条</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Export P&amp;DF…</source>
        <translation>导出 PDF(&amp;D)…</translation>
    </message>
    <message>
        <source>Export P&amp;NG…</source>
        <translation>导出 PNG(&amp;N)…</translation>
    </message>
    <message>
        <source>Print Pre&amp;view…</source>
        <translation>打印预览(&amp;V)…</translation>
    </message>
    <message>
        <source>Preview, print or export the hands</source>
        <translation>预览、打印或导出手牌</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Print Hands &amp;As</source>
        <translation>打印样式(&amp;A)</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>纸张(&amp;E)</translation>
    </message>
    <message>
        <source>No printer is installed. Save a PDF instead, to print somewhere else?</source>
        <translation>没有安装打印机。要改存为 PDF，拿到别处打印吗？</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>正在排版…</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>已保存 {path}</translation>
    </message>
    <message>
        <source>Sent to {printer}</source>
        <translation>已发送到 {printer}</translation>
    </message>
    <message>
        <source>The printer did not take the job. Check that it is set up, or export a PDF.</source>
        <translation>打印机没有接受任务。请检查打印机设置，或改为导出 PDF。</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
    <message>
        <source>Export {format}</source>
        <translation>导出 {format}</translation>
    </message>
    <message>
        <source>Saved {count} pictures, from {path} to {last}</source>
        <translation>已保存{count}张图片，从 {path} 到 {last}</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Each page is a picture of its own, and {name} already exists. Replace the older pages?</source>
        <translation>每一页都是一张单独的图片，而 {name} 已经存在。要替换旧的页面吗？</translation>
    </message>
    <message>
        <source>Card Pictures</source>
        <translation>牌面图片</translation>
    </message>
    <message>
        <source>Text by Suit</source>
        <translation>按花色的文字</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Hand Records, {count} to a Page</source>
        <translation>牌型记录，每页{count}副</translation>
    </message>
    <message>
        <source>All the Hands</source>
        <translation>所有手牌</translation>
    </message>
    <message>
        <source>A Sheet for Each Player</source>
        <translation>每人一份</translation>
    </message>
    <message>
        <source>Slips to Cut Out</source>
        <translation>可裁剪的纸条</translation>
    </message>
    <message>
        <source>Lesson, with Notes</source>
        <translation>教案（含备注）</translation>
    </message>
    <message>
        <source>Print Preview</source>
        <translation>打印预览</translation>
    </message>
    <message>
        <source>Cards shown as</source>
        <translation>牌的显示方式</translation>
    </message>
    <message>
        <source>Black and white, to save ink</source>
        <translation>黑白，省墨</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>This deal only</source>
        <translation>只要这一副</translation>
    </message>
    <message>
        <source>Makeable contracts</source>
        <translation>可成定约</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>版式</translation>
    </message>
    <message>
        <source>The makeable contracts are being worked out.</source>
        <translation>正在计算可成定约。</translation>
    </message>
    <message>
        <source>The preview hides the cards. The pages have them all, and may be more.</source>
        <translation>预览不显示牌。打印的页面上有全部的牌，页数可能更多。</translation>
    </message>
    <message>
        <source>A diagram is always text.</source>
        <translation>牌图总是以文字显示。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>This is the first page.</source>
        <translation>已经是第一页。</translation>
    </message>
    <message>
        <source>This is the last page.</source>
        <translation>已经是最后一页。</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Turn every hand face up first.</source>
        <translation>请先把每手牌都翻到正面。</translation>
    </message>
    <message>
        <source>As a handout</source>
        <translation>印成讲义</translation>
    </message>
    <message>
        <source>4 to a Page, with Auctions</source>
        <translation>牌型记录，每页4副，附叫牌</translation>
    </message>
    <message>
        <source>Leave out “Edited”, the seed, the setup and the conditions</source>
        <translation>不印“已修改”、种子、设置和条件</translation>
    </message>
    <message>
        <source>Before, After and Hands</source>
        <translation>洗牌前后与各家手牌</translation>
    </message>
    <message>
        <source>A long note is cut short. “Lesson, with Notes” has it whole.</source>
        <translation>过长的备注会被截短，“教案（含备注）”版式会完整印出。</translation>
    </message>
    <message>
        <source>This layout has no notes. “Lesson, with Notes” has them.</source>
        <translation>这种版式不印备注，“教案（含备注）”版式才会印。</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>{name} must be a whole number, not “{text}”.</source>
        <translation>{name} 必须是整数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>{name} must be from {low} to {high}, not {value}.</source>
        <translation>{name} 必须在{low}到{high}之间，不能是{value}。</translation>
    </message>
    <message>
        <source>“{word}” is not a card of a 52-card deck. Write AS, 10h, ♥10 or H(10).</source>
        <translation>“{word}”不是52张牌中的一张。请写成 AS、10h、♥10或 H(10)。</translation>
    </message>
    <message>
        <source>“{word}” needs a suit: S, H, C or D.</source>
        <translation>“{word}”缺少花色：S、H、C 或 D。</translation>
    </message>
    <message>
        <source>{card} is there {copies} times, but one deck holds {most}.</source>
        <translation>{card}出现了{copies}次，但一副牌中只有{most}张。</translation>
    </message>
    <message>
        <source>The seed is empty. Any other text will do.</source>
        <translation>种子是空的。其他任何文字都可以。</translation>
    </message>
    <message>
        <source>There are more players ({players}) than cards ({size}).</source>
        <translation>人数（{players}）多于牌数（{size}）。</translation>
    </message>
    <message>
        <source>Dealing {each} each to {players} takes {needed} cards, but the pack has {size}.</source>
        <translation>{players}个人每人{each}张需要{needed}张牌，但只有{size}张。</translation>
    </message>
    <message>
        <source>The cut must be from 1 to {high}, not {cut}.</source>
        <translation>切牌位置必须在1到{high}之间，不能是{cut}。</translation>
    </message>
    <message>
        <source>“{text}” is not a condition. Write N:points=15-17, S:spades=6-, N:balanced or N:has=AS,KS.</source>
        <translation>“{text}”不是有效的条件。请写成 N:points=15-17、S:spades=6-、N:balanced 或 N:has=AS,KS。</translation>
    </message>
    <message>
        <source>There is no seat “{seat}”; the seats are {seats}.</source>
        <translation>没有“{seat}”这个座位，可选：{seats}。</translation>
    </message>
    <message>
        <source>Conditions need one deck of 52 cards, with no jokers.</source>
        <translation>条件只适用于一副52张、不带王的牌。</translation>
    </message>
    <message>
        <source>No hand of {size} cards can meet the conditions for seat {seat}.</source>
        <translation>没有任何{size}张的手牌能满足座位{seat}的条件。</translation>
    </message>
    <message>
        <source>Seats {seat} and {other} cannot both hold {card}.</source>
        <translation>座位{seat}和{other}不能同时持有{card}。</translation>
    </message>
    <message>
        <source>The seats need {needed} points, but the deck has 40.</source>
        <translation>各座位共需{needed}个大牌点，但整副牌只有40点。</translation>
    </message>
    <message>
        <source>The seats may hold only {most} of the deck&apos;s 40 points.</source>
        <translation>各座位最多只能持有{most}个大牌点，但整副牌有40点。</translation>
    </message>
    <message>
        <source>The seats need {needed} cards of {suit}, but the deck has 13.</source>
        <translation>各座位共需{needed}张{suit}，但整副牌只有13张。</translation>
    </message>
    <message>
        <source>The seats may hold only {most} of the 13 cards of {suit}.</source>
        <translation>各座位最多只能持有{most}张{suit}，但整副牌有13张。</translation>
    </message>
    <message>
        <source>No deal met the conditions in {tries:,} tries. Loosen one of them.</source>
        <translation>尝试{tries:,}次仍没有满足条件的牌。请放宽某个条件。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {megabytes} MB.</source>
        <translation>文件超过了{megabytes} MB 的上限。</translation>
    </message>
    <message>
        <source>The file has more deals than the limit of {most:,}.</source>
        <translation>文件中的牌局超过了{most:,}副的上限。</translation>
    </message>
    <message>
        <source>No deal was found. Card Table reads PBN, LIN, CSV, JSON, BRI, DGE, DUP and DLM files, and deals in text or links.</source>
        <translation>没有找到牌局。牌桌可以读取 PBN、LIN、CSV、JSON、BRI、DGE、DUP 和 DLM 文件，以及文字或链接中的牌局。</translation>
    </message>
    <message>
        <source>No deal was found. Line {line} has cards, “{text}”, but a deal needs two hands or more, each with its seat, such as “North:”.</source>
        <translation>没有找到牌局。第{line}行有牌（“{text}”），但一副牌至少要有两手，每手都要写明座位，如“北：”。</translation>
    </message>
    <message>
        <source>Reading stopped after {most:,} bad boards. The first, at line {line}: {cause}</source>
        <translation>有问题的牌超过{most:,}副，已停止读取。第一副在第{line}行：{cause}</translation>
    </message>
    <message>
        <source>Reading stopped, because no deal was found in a long stretch after line {line}.</source>
        <translation>第{line}行之后很长一段都没有牌局，已停止读取。</translation>
    </message>
    <message>
        <source>Cards are missing: the deal has been cut off.</source>
        <translation>缺少牌：这副牌被截断了。</translation>
    </message>
    <message>
        <source>“{text}” looks like cards, and was not used.</source>
        <translation>“{text}”看起来是牌，但没有用上。</translation>
    </message>
    <message>
        <source>“{text}” was not used. An auction is read from PBN, LIN and links.</source>
        <translation>未使用“{text}”。叫牌过程只能从 PBN、LIN 和链接中读取。</translation>
    </message>
    <message>
        <source>“{text}” may give the dealer or vulnerability, and was not understood.</source>
        <translation>“{text}”可能是发牌人或局况，但没能读懂。</translation>
    </message>
    <message>
        <source>“{text}” names no seat, and was read as North, East, South and West.</source>
        <translation>“{text}”没有写明座位，已按北、东、南、西的顺序读取。</translation>
    </message>
    <message>
        <source>This is too large for a save, so none was written. Deals can be exported as CSV.</source>
        <translation>内容太大，无法存档，所以没有写入。牌局可以导出为 CSV。</translation>
    </message>
    <message>
        <source>Nothing was printed: there is no page {number}. The last is page {last}.</source>
        <translation>没有打印：没有第{number}页，最后一页是第{last}页。</translation>
    </message>
    <message>
        <source>{format} cannot hold board {number}. {cause} {format} holds four hands of up to 13 cards from one 52-card deck; CSV and JSON hold any deal.</source>
        <translation>{format} 无法保存第{number}副。{cause}{format} 只能保存一副52张牌中的四手牌，每手最多13张；CSV 和 JSON 没有这个限制。</translation>
    </message>
    <message>
        <source>Board {number} has no hand record. {cause}</source>
        <translation>第{number}副没有牌型记录。{cause}</translation>
    </message>
    <message>
        <source>The number of its hands is {count}.</source>
        <translation>它有{count}手牌。</translation>
    </message>
    <message>
        <source>Its cards are not from one 52-card deck.</source>
        <translation>它的牌不是出自一副52张的牌。</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <translation>还没轮到你。</translation>
    </message>
    <message>
        <source>That is for whoever runs the table.</source>
        <translation>这要由主持牌桌的人来做。</translation>
    </message>
    <message>
        <source>your share of the disk is full</source>
        <translation>你的磁盘配额已用完</translation>
    </message>
    <message>
        <source>the file would be larger than is allowed there</source>
        <translation>文件会超过那里允许的大小</translation>
    </message>
    <message>
        <source>“{text}” cannot be read as a deal.</source>
        <translation>无法把“{text}”读作牌局。</translation>
    </message>
    <message>
        <source>“{word}” is not a card.</source>
        <translation>“{word}”不是一张牌。</translation>
    </message>
    <message>
        <source>{card} is there twice.</source>
        <translation>{card}出现了两次。</translation>
    </message>
    <message>
        <source>Seat {seat} has {count} cards.</source>
        <translation>座位{seat}有{count}张牌。</translation>
    </message>
    <message>
        <source>{format} cannot hold deal {number}, which has an unknown or a short hand. Use PBN, CSV or JSON.</source>
        <translation>{format} 无法保存第{number}副牌：其中有未知或不足13张的手牌。请改用 PBN、CSV 或 JSON。</translation>
    </message>
    <message>
        <source>There is no preset “{name}”. See --list-presets.</source>
        <translation>没有名为“{name}”的预设。请查看 --list-presets。</translation>
    </message>
    <message>
        <source>The preset {name} cannot be used: its “{field}” is missing or wrong.</source>
        <translation>预设 {name} 无法使用：其中的“{field}”缺失或有误。</translation>
    </message>
    <message>
        <source>Hand records need four hands of up to 13 cards from one 52-card deck.</source>
        <translation>牌型记录需要一副52张牌中的四手牌，每手最多13张。</translation>
    </message>
    <message>
        <source>The save is damaged at line {line}, column {column}.</source>
        <translation>存档在第{line}行第{column}列处损坏。</translation>
    </message>
    <message>
        <source>The save is cut short.</source>
        <translation>存档不完整。</translation>
    </message>
    <message>
        <source>The save is nested too deeply.</source>
        <translation>存档的嵌套层数过多。</translation>
    </message>
    <message>
        <source>The save holds more than any game can.</source>
        <translation>存档的内容多得超出了任何对局。</translation>
    </message>
    <message>
        <source>A newer Card Table wrote it, in format {version}. Update this one to open it.</source>
        <translation>它由更新版本的程序以第{version}版格式写成。请先更新本程序再打开。</translation>
    </message>
    <message>
        <source>Its “{field}” is missing or wrong.</source>
        <translation>其中的“{field}”缺失或有误。</translation>
    </message>
    <message>
        <source>It gives “{field}” twice.</source>
        <translation>其中的“{field}”出现了两次。</translation>
    </message>
    <message>
        <source>The save goes wrong at step {step}. {cause}</source>
        <translation>存档在第{step}步出错。{cause}</translation>
    </message>
    <message>
        <source>A card is not the one that was next to be played or dealt.</source>
        <translation>有一张牌不是接下来该出或该发的那张。</translation>
    </message>
    <message>
        <source>The cards do not make up the pack.</source>
        <translation>这些牌凑不成所用的整副牌。</translation>
    </message>
    <message>
        <source>The chips do not add up.</source>
        <translation>筹码数目对不上。</translation>
    </message>
    <message>
        <source>Something happens out of turn.</source>
        <translation>有动作不合顺序。</translation>
    </message>
    <message>
        <source>The seed does not give these cards.</source>
        <translation>该种子发不出这些牌。</translation>
    </message>
    <message>
        <source>{name} must be a number of chips from 0.01 to {high}, with at most two decimals, not “{text}”.</source>
        <translation>{name} 必须是0.01到{high}之间的筹码数，最多两位小数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>{name} must be from 1 to {high} chips, in steps of 0.1, not “{text}”.</source>
        <translation>{name} 必须是1到{high}个筹码，以0.1为单位，不能是“{text}”。</translation>
    </message>
    <message>
        <source>The smallest bet is 1 chip.</source>
        <translation>最小赌注是1个筹码。</translation>
    </message>
    <message>
        <source>A bet goes in steps of 0.1 chip, so that every payout is exact.</source>
        <translation>赌注必须是0.1的整数倍，这样赔付才能分毫不差。</translation>
    </message>
    <message>
        <source>The bet is under the table&apos;s minimum.</source>
        <translation>赌注低于本桌的最低限额。</translation>
    </message>
    <message>
        <source>That would be over the table&apos;s maximum.</source>
        <translation>那样会超过本桌的最高限额。</translation>
    </message>
    <message>
        <source>You can play up to three hands, and the table has five places in all.</source>
        <translation>你最多可以同时玩三手，而牌桌一共只有五个位置。</translation>
    </message>
    <message>
        <source>Click a chip to bet first.</source>
        <translation>请先点击筹码下注。</translation>
    </message>
    <message>
        <source>You do not have enough chips.</source>
        <translation>你的筹码不够。</translation>
    </message>
    <message>
        <source>You still have chips to bet.</source>
        <translation>你还有筹码可以下注。</translation>
    </message>
    <message>
        <source>Finish this round first.</source>
        <translation>请先打完这一局。</translation>
    </message>
    <message>
        <source>No hand is in play.</source>
        <translation>现在没有正在进行的手牌。</translation>
    </message>
    <message>
        <source>The dealer shows an ace: insure or decline first.</source>
        <translation>庄家的明牌是A，请先决定是否买保险。</translation>
    </message>
    <message>
        <source>Insurance is offered only at the start of a round, against an ace.</source>
        <translation>只有开局时庄家的明牌是A，才能买保险。</translation>
    </message>
    <message>
        <source>That is allowed only on a hand&apos;s first two cards.</source>
        <translation>只有手上是最初两张牌时才可以。</translation>
    </message>
    <message>
        <source>This table does not allow a double on that total.</source>
        <translation>本桌不允许在这个点数加倍。</translation>
    </message>
    <message>
        <source>That is not allowed after a split.</source>
        <translation>分牌之后不可以。</translation>
    </message>
    <message>
        <source>Only two cards of the same value can be split.</source>
        <translation>只有两张点数相同的牌才能分牌。</translation>
    </message>
    <message>
        <source>This table allows no more hands.</source>
        <translation>本桌不允许再分出更多手牌。</translation>
    </message>
    <message>
        <source>A split ace takes one card only.</source>
        <translation>分开的A只能再拿一张牌。</translation>
    </message>
    <message>
        <source>This table does not allow surrender.</source>
        <translation>本桌不允许投降。</translation>
    </message>
    <message>
        <source>The stack ran out of cards before the round ended.</source>
        <translation>本局还没结束，排好的牌就用完了。</translation>
    </message>
    <message>
        <source>The game needs two hands, each with at least one card.</source>
        <translation>游戏需要两手牌，每手至少一张。</translation>
    </message>
    <message>
        <source>The unseen cards could run out before the hand ends.</source>
        <translation>未见的牌可能在这手牌结束前用完。</translation>
    </message>
    <message>
        <source>A hand has at least two cards.</source>
        <translation>一手牌至少有两张。</translation>
    </message>
    <message>
        <source>The hand is bust at {total}, so there is nothing to choose.</source>
        <translation>这手牌{total}点，已经爆牌，没有可选的操作。</translation>
    </message>
    <message>
        <source>A hand at 21 takes no more cards.</source>
        <translation>21点不能再拿牌。</translation>
    </message>
    <message>
        <source>With --decks {decks}, the shoe does not hold those cards.</source>
        <translation>--decks 为{decks}时，牌靴里没有这么多这样的牌。</translation>
    </message>
    <message>
        <source>A dealer who has peeked has no natural, but every unseen card would make one.</source>
        <translation>看过暗牌的庄家不会有黑杰克，但每一张未见的牌都会组成黑杰克。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>本局已经结束。</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
        <source>it is probably open in another program, or else permission is denied</source>
        <translation>文件可能正被其他程序打开，或者没有权限</translation>
    </message>
    <message>
        <source>there is a file where the folder should be</source>
        <translation>该文件夹的位置上是一个文件</translation>
    </message>
    <message>
        <source>the folder does not exist</source>
        <translation>文件夹不存在</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>磁盘是只读的</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>Cannot write {path}: {cause}.</source>
        <translation>无法写入 {path}：{cause}。</translation>
    </message>
    <message>
        <source>The ramp is empty. Write its bets in units, such as 1,2,4,8,12.</source>
        <translation>下注梯度为空。请按单位写出各档注额，例如1,2,4,8,12。</translation>
    </message>
    <message>
        <source>The ramp has {steps} bets, but may have {most} at most.</source>
        <translation>下注梯度有{steps}档，但最多只能有{most}档。</translation>
    </message>
    <message>
        <source>The ramp has a comma with no bet before it.</source>
        <translation>下注梯度中有一个逗号前面缺少注额。</translation>
    </message>
    <message>
        <source>“{text}” in the ramp is not a number. Write bets such as 1,2,4,8,12.</source>
        <translation>下注梯度中的“{text}”不是数字。请写成1,2,4,8,12这样的形式。</translation>
    </message>
    <message>
        <source>The ramp cannot have a negative bet, such as {text}.</source>
        <translation>下注梯度中不能有 {text} 这样的负数。</translation>
    </message>
    <message>
        <source>The ramp cannot have a bet of zero, because the player plays every round.</source>
        <translation>下注梯度中的注额不能为零，因为玩家每局都要下注。</translation>
    </message>
    <message>
        <source>Each bet of the ramp must be from {low} to {high:,} units, not {text}.</source>
        <translation>下注梯度的每档注额须在{low}到{high:,}个单位之间，不能是 {text}。</translation>
    </message>
    <message>
        <source>The bankroll must be a number of units from {low} to {high:,}, not “{text}”.</source>
        <translation>本金须为{low}到{high:,}之间的单位数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>The packs can be printed only for a plain shuffle whose seed is known.</source>
        <translation>只有种子已知的普通洗牌，才能打印洗牌前后的整副牌。</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Play a round first.</source>
        <translation>请先玩一局。</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>复盘(&amp;R)…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>你的牌</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>庄家</translation>
    </message>
    <message>
        <source>You chose</source>
        <translation>你的选择</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Your result {net}  =  perfect play {house}, mistakes {mistakes}, luck {luck}</source>
        <translation>你的输赢{net}  =  最佳打法的期望{house}，失误{mistakes}，运气{luck}</translation>
    </message>
    <message>
        <source>Auto-play&apos;s mistakes cost {chips}, and are not listed.</source>
        <translation>自动出牌的失误代价为{chips}，未列出。</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>筹码</translation>
    </message>
    <message>
        <source>Your result {net}  =  faultless play {house}, mistakes {mistakes}, luck {luck}</source>
        <translation>你的输赢{net}  =  无失误打法{house}，失误{mistakes}，运气{luck}</translation>
    </message>
    <message>
        <source>Expected, as played</source>
        <translation>按实际打法的期望</translation>
    </message>
    <message>
        <source>Expected, with no mistakes</source>
        <translation>没有失误时的期望</translation>
    </message>
    <message>
        <source>{kind} {right} of {decided} ({share:.0%})</source>
        <translation>{kind} {right}/{decided}（{share:.0%}）</translation>
    </message>
    <message>
        <source>Right: {shares}</source>
        <translation>正确率：{shares}</translation>
    </message>
    <message>
        <source>You have made no decision yourself yet.</source>
        <translation>你还没有亲自做过决定。</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>&amp;Rules and Players…</source>
        <translation>规则与玩家(&amp;R)…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>副数</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>黑杰克赔率</translation>
    </message>
    <message>
        <source>Dealer on soft 17</source>
        <translation>庄家软17点</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>停牌</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>要牌</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>Dealer peeks</source>
        <translation>庄家先看暗牌</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>没有暗牌</translation>
    </message>
    <message>
        <source>Double on</source>
        <translation>可加倍的点数</translation>
    </message>
    <message>
        <source>Any two cards</source>
        <translation>任意两张</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>分牌后加倍</translation>
    </message>
    <message>
        <source>Most hands after splits</source>
        <translation>最多分成几手</translation>
    </message>
    <message>
        <source>No splits</source>
        <translation>不可分牌</translation>
    </message>
    <message>
        <source>Split aces again</source>
        <translation>A再次分牌</translation>
    </message>
    <message>
        <source>Late surrender</source>
        <translation>后投降</translation>
    </message>
    <message>
        <source>Cut card at</source>
        <translation>切牌卡位置</translation>
    </message>
    <message>
        <source>Rules and Players</source>
        <translation>规则与玩家</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>电脑玩家</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>As a share of the bet, with perfect play from a full shoe.</source>
        <translation>以赌注的比例计，假定整靴牌、最佳打法。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Minimum bet</source>
        <translation>最低下注</translation>
    </message>
    <message>
        <source>Maximum bet</source>
        <translation>最高下注</translation>
    </message>
    <message>
        <source>Starting chips</source>
        <translation>起始筹码</translation>
    </message>
    <message>
        <source>A change starts a new shoe. You keep your chips.</source>
        <translation>更改后换一靴新牌，你的筹码不变。</translation>
    </message>
    <message>
        <source>This starts a new game, with those chips.</source>
        <translation>这会用这些筹码开始新游戏。</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Blackjack pays {win} to {bet}</source>
        <translation>黑杰克赔率{win}:{bet}</translation>
    </message>
    <message>
        <source>Dealer hits soft 17</source>
        <translation>庄家软17点要牌</translation>
    </message>
    <message>
        <source>Dealer stands on all 17s</source>
        <translation>庄家17点停牌</translation>
    </message>
    <message>
        <source>Insurance 2 to 1</source>
        <translation>保险2:1</translation>
    </message>
    <message>
        <source>Double any two</source>
        <translation>任意两张可加倍</translation>
    </message>
    <message>
        <source>Double {totals}</source>
        <translation>{totals}点可加倍</translation>
    </message>
    <message>
        <source>{double}, also after a split</source>
        <translation>{double}，分牌后也可</translation>
    </message>
    <message>
        <source>{double}, not after a split</source>
        <translation>{double}，分牌后不可</translation>
    </message>
    <message>
        <source>Split to {hands}, aces too</source>
        <translation>最多分{hands}手，A可再分</translation>
    </message>
    <message>
        <source>Split to {hands}</source>
        <translation>最多分{hands}手</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>可投降</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Las Vegas Strip</source>
        <translation>拉斯维加斯大道</translation>
    </message>
    <message>
        <source>Downtown Double Deck</source>
        <translation>老城区两副牌</translation>
    </message>
    <message>
        <source>Atlantic City</source>
        <translation>大西洋城</translation>
    </message>
    <message>
        <source>European</source>
        <translation>欧式</translation>
    </message>
    <message>
        <source>Single Deck, 6 to 5</source>
        <translation>一副牌，赔率6:5</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>基本策略</translation>
    </message>
    <message>
        <source>Stands on 17</source>
        <translation>17点停牌</translation>
    </message>
    <message>
        <source>Mimics the dealer</source>
        <translation>模仿庄家</translation>
    </message>
    <message>
        <source>House edge {edge}</source>
        <translation>庄家优势{edge}</translation>
    </message>
    <message>
        <source>Player&apos;s edge {edge}</source>
        <translation>玩家优势{edge}</translation>
    </message>
</context>
<context>
    <name>Sets</name>
    <message>
        <source>Deals to order are drawn whole. Clear the conditions to use the steps.</source>
        <translation>按条件发的牌是整副抽取的。清除条件后才能分步操作。</translation>
    </message>
    <message>
        <source>Sealed and face down. Its files and pages have every card.</source>
        <translation>已封存，牌面朝下。导出的文件和页面上一张不少。</translation>
    </message>
    <message>
        <source>Sealed. Choose Table › Copy the Seed and keep it: pages and files lack it.</source>
        <translation>已封存。请用“牌桌 › 复制种子”保管好种子：打印和导出的内容都不含它。</translation>
    </message>
    <message>
        <source>such as AS KS</source>
        <translation>例如 AS KS</translation>
    </message>
    <message>
        <source>Deal to Order</source>
        <translation>按条件发牌</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>大牌点</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>均型</translation>
    </message>
    <message>
        <source>Given cards</source>
        <translation>指定的牌</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation>全部清除</translation>
    </message>
    <message>
        <source>Points count A 4, K 3, Q 2, J 1. Every deal that meets the conditions is equally likely.</source>
        <translation>大牌点：A 4点，K 3点，Q 2点，J 1点。满足条件的每一副牌出现的机会都相同。</translation>
    </message>
    <message>
        <source>No conditions: any deal will do.</source>
        <translation>没有条件：任何牌都可以。</translation>
    </message>
    <message>
        <source>The conditions tell of the hands that are turned over. Show them?</source>
        <translation>发牌条件会透露背面朝上的手牌。要显示吗？</translation>
    </message>
    <message>
        <source>Rarer than 1 deal in {count}, and perhaps impossible.</source>
        <translation>{count}副中也不到1副，也许根本不可能。</translation>
    </message>
    <message>
        <source>This occurs in 1 deal in {count}.</source>
        <translation>每{count}副中出现1副。</translation>
    </message>
    <message>
        <source>This occurs in about 1 deal in {count}.</source>
        <translation>大约每{count}副中出现1副。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>成组发牌</translation>
    </message>
    <message>
        <source>Check a Sealed Set</source>
        <translation>验证封存的牌局</translation>
    </message>
    <message>
        <source>The deals on the table will be compared with those that the seed gives for: {plan}</source>
        <translation>桌上的各副牌将与该种子按以下设置发出的牌对比：{plan}</translation>
    </message>
    <message>
        <source>To check a file, open it first. To check paper, choose its setup and number of deals first; the seed will then be dealt for you to compare. Now: {plan}</source>
        <translation>验证文件，请先打开它。验证纸面记录，请先选好相同的设置和牌局数，然后会用种子发牌供你对照。当前设置：{plan}</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Enter the fingerprint and the seed.</source>
        <translation>请输入指纹和种子。</translation>
    </message>
    <message>
        <source>✓ The seed has that fingerprint. Its deals are now on the table.</source>
        <translation>✓ 种子与指纹相符。它发出的牌已摆在桌上。</translation>
    </message>
    <message>
        <source>Points, and the lengths of ♠ ♥ ♦ ♣</source>
        <translation>大牌点，以及♠ ♥ ♦ ♣的张数</translation>
    </message>
    <message>
        <source>Deals in the set</source>
        <translation>牌局数</translation>
    </message>
    <message>
        <source>The boards&apos; dealer</source>
        <translation>各副牌的发牌人</translation>
    </message>
    <message>
        <source>Sealed, with the fingerprint {start}…</source>
        <translation>已封存，指纹 {start}…</translation>
    </message>
    <message>
        <source>The conditions show when every hand is face up.</source>
        <translation>各家的牌都翻开后才显示发牌条件。</translation>
    </message>
    <message>
        <source>Cards in red, yellow, green and blue</source>
        <translation>红、黄、绿、蓝各有几张</translation>
    </message>
    <message>
        <source>These deals come from a file. Click Shuffle and Deal to make your own.</source>
        <translation>这些牌来自文件。点击“洗牌并发牌”可自己发牌。</translation>
    </message>
    <message>
        <source>This is the first deal.</source>
        <translation>已经是第一副。</translation>
    </message>
    <message>
        <source>This is the last deal.</source>
        <translation>已经是最后一副。</translation>
    </message>
    <message>
        <source>Only bridge boards have a dealer. Choose the Bridge preset.</source>
        <translation>只有桥牌牌局才有发牌人。请选择“桥牌”预设。</translation>
    </message>
    <message>
        <source>Deal to &amp;Order…</source>
        <translation>按条件发牌(&amp;O)…</translation>
    </message>
    <message>
        <source>Prepare a Bridge &amp;Lesson…</source>
        <translation>准备桥牌课程(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Number of Deals…</source>
        <translation>牌局数(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Dealer</source>
        <translation>发牌人(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Previous Deal</source>
        <translation>上一副(&amp;P)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Deal</source>
        <translation>下一副(&amp;X)</translation>
    </message>
    <message>
        <source>Looking for deals…</source>
        <translation>正在寻找符合条件的牌…</translation>
    </message>
    <message>
        <source>&amp;Check a Sealed Set…</source>
        <translation>验证封存的牌局(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Set</source>
        <translation>成组发牌(&amp;S)</translation>
    </message>
    <message>
        <source>Leave It as It Is</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>This set is sealed. Whoever sees its cards can no longer play them fairly. Show them?</source>
        <translation>这组牌局已封存。看过牌的人就不能再公平地打这些牌了。要亮牌吗？</translation>
    </message>
    <message>
        <source>Show the Cards</source>
        <translation>亮牌</translation>
    </message>
    <message>
        <source>This set is sealed. If you change it, the files and pages that were made from it no longer match it. It stays face down. Change it?</source>
        <translation>这组牌局已封存。修改后，之前导出的文件和页面就与它不符了。牌仍然扣着。要修改吗？</translation>
    </message>
    <message>
        <source>Change It</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>This set is sealed. Another setup deals other cards in its place, face up and not sealed. Replace it?</source>
        <translation>这组牌局已封存。更改设置会另发一组牌来替换它，牌面朝上，也不封存。要替换吗？</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>The seed does not give the cards of {boards}.</source>
        <translation>{boards}的牌不是这个种子发出的。</translation>
    </message>
    <message>
        <source>The dealer or the vulnerability is changed on {boards}.</source>
        <translation>{boards}的发牌人或局况被改过。</translation>
    </message>
    <message>
        <source>The set lacks {boards}.</source>
        <translation>这组牌缺少{boards}。</translation>
    </message>
    <message>
        <source>✓ The seed has that fingerprint, and gives every deal in the set: {boards}. A seal does not say how many were dealt, so check that none is missing from the end.</source>
        <translation>✓ 种子与指纹相符，并且能发出这一组里的每一副牌：{boards}。封存不记录副数，请确认末尾没有缺少。</translation>
    </message>
    <message>
        <source>The file does not record its setup. If it had another, choose that and open it again.</source>
        <translation>文件没有记录发牌设置。如果当时的设置不同，请先选好，再重新打开文件。</translation>
    </message>
    <message>
        <source>✗ The seed has that fingerprint, but the set is not as dealt.</source>
        <translation>✗ 种子与指纹相符，但这组牌与发出时不同。</translation>
    </message>
    <message>
        <source>This set was not dealt sealed here.</source>
        <translation>这组牌局不是在这里封存发出的。</translation>
    </message>
    <message>
        <source>Deal a &amp;Sealed Set…</source>
        <translation>发封存牌局(&amp;S)…</translation>
    </message>
    <message>
        <source>Deal new boards face down, to export and print them unseen</source>
        <translation>扣着发一组新牌，不看牌也能导出和打印</translation>
    </message>
    <message>
        <source>&amp;Unseal</source>
        <translation>解除封存(&amp;U)</translation>
    </message>
    <message>
        <source>Turn the set up, and put its seed on its pages and files</source>
        <translation>翻开这组牌，并在页面和文件中写上种子</translation>
    </message>
    <message>
        <source>Turn Up…</source>
        <translation>翻开…</translation>
    </message>
    <message>
        <source>Copy the Seed</source>
        <translation>复制种子</translation>
    </message>
    <message>
        <source>Keep it secret until the set has been played</source>
        <translation>这组牌打完之前请保密</translation>
    </message>
    <message>
        <source>Hand Records…</source>
        <translation>牌型记录…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Has every card, and shows none on the screen</source>
        <translation>包含全部的牌，屏幕上一张也不显示</translation>
    </message>
    <message>
        <source>Seed copied. Keep it secret, and give it out once the set has been played.</source>
        <translation>种子已复制。请保密，等这组牌打完再公布。</translation>
    </message>
    <message>
        <source>Deal a Sealed Set</source>
        <translation>发封存牌局</translation>
    </message>
    <message>
        <source>The Setup on the Table</source>
        <translation>牌桌上的设置</translation>
    </message>
    <message>
        <source>The Conditions on the Table</source>
        <translation>牌桌上的发牌条件</translation>
    </message>
    <message>
        <source>New deals, from a fresh seed, face down and locked. Their files and pages have every card, and none appears on the screen. They carry the seed’s fingerprint, so that anyone can check them once you give out the seed.</source>
        <translation>用全新的种子发一组牌，牌面朝下并锁定。导出的文件和页面包含全部的牌，屏幕上一张也不显示。文件和页面带有种子的指纹，你公布种子后，任何人都能验证。</translation>
    </message>
    <message>
        <source>The set on the table has deals of another kind, or none.</source>
        <translation>桌上的牌是另一种玩法，或者还没有发牌。</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>牌局数</translation>
    </message>
    <message>
        <source>Add to the Set</source>
        <translation>加入这组牌局</translation>
    </message>
</context>
<context>
    <name>Shoe</name>
    <message>
        <source>This shoe has ended.</source>
        <translation>这靴牌已经结束。</translation>
    </message>
    <message>
        <source>End the Shoe and Re&amp;veal Its Seed</source>
        <translation>结束这靴牌并公开种子(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Check the Shoe…</source>
        <translation>验证牌靴(&amp;C)…</translation>
    </message>
    <message>
        <source>Check the Shoe</source>
        <translation>验证牌靴</translation>
    </message>
    <message>
        <source>Revealed when the shoe ends</source>
        <translation>这靴牌结束时公开</translation>
    </message>
    <message>
        <source>The whole order, with the cards that were drawn in bold</source>
        <translation>完整的顺序，已发出的牌用粗体</translation>
    </message>
    <message>
        <source>A secret seed fixes the order of a whole shoe. You see the seed&apos;s SHA-256 fingerprint before you bet, and the seed when the shoe ends. No other seed has that fingerprint, so the dealer cannot change a card in between. Any SHA-256 tool can confirm it.</source>
        <translation>整靴牌的顺序由一个保密的种子决定。下注之前你就能看到种子的 SHA-256 指纹，这靴牌结束时再看到种子。别的种子不会有同样的指纹，所以庄家无法中途换牌。任何 SHA-256 工具都能验证。</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>指纹</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Shoe {number}: ended</source>
        <translation>第{number}靴：已结束</translation>
    </message>
    <message>
        <source>Shoe {number}: in play</source>
        <translation>第{number}靴：进行中</translation>
    </message>
    <message>
        <source>Shoe {number}: next</source>
        <translation>第{number}靴：下一靴</translation>
    </message>
    <message>
        <source>Note the fingerprint now, and come back when the shoe has ended.</source>
        <translation>请先记下指纹，等这靴牌结束后再来验证。</translation>
    </message>
    <message>
        <source>✗ This seed does not have that fingerprint.</source>
        <translation>✗ 这个种子与指纹不符。</translation>
    </message>
    <message>
        <source>✗ The cards did not come in this seed&apos;s order.</source>
        <translation>✗ 发出的牌与这个种子的顺序不符。</translation>
    </message>
    <message>
        <source>✓ The seed has that fingerprint, and the cards came in its order. Cards drawn: {count}</source>
        <translation>✓ 种子与指纹相符，发出的{count}张牌也与它的顺序一致。</translation>
    </message>
</context>
<context>
    <name>Solve</name>
    <message>
        <source>the tricks that each card leads to in a bridge deal, double dummy</source>
        <translation>双明手分析：一副桥牌中出每张牌各能得几墩</translation>
    </message>
    <message>
        <source>the board&apos;s number; by default the first in the file</source>
        <translation>第几副；默认为文件里的第一副</translation>
    </message>
    <message>
        <source>as in 4S, 3NT or 5DX</source>
        <translation>例如 4S、3NT、5DX</translation>
    </message>
    <message>
        <source>declarer&apos;s seat</source>
        <translation>庄家的方位</translation>
    </message>
    <message>
        <source>the cards played so far, from the opening lead</source>
        <translation>从首攻起已经出过的牌</translation>
    </message>
    <message>
        <source>“{text}” is not a contract. Write 4S, 3NT or 5DX.</source>
        <translation>“{text}”不是定约。请写成 4S、3NT或 5DX。</translation>
    </message>
    <message>
        <source>--board chooses one that can be read.</source>
        <translation>可用 --board 选一副能读取的牌。</translation>
    </message>
    <message>
        <source>{path} has no board {number}.</source>
        <translation>{path} 里没有第{number}副。</translation>
    </message>
    <message>
        <source>Board {number} is not four known hands of 13 cards.</source>
        <translation>第{number}副不是四手各13张的完整牌。</translation>
    </message>
    <message>
        <source>Declarer has won {tricks}.</source>
        <translation>庄家已得{tricks}。</translation>
    </message>
    <message>
        <source>{seat} to play. Declarer&apos;s total after each card:</source>
        <translation>轮到{seat}。出各张牌后庄家最终的墩数：</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>North–South&apos;s score if both sides bid and play perfectly</source>
        <translation>双方叫牌和打牌都完美时南北方的得分</translation>
    </message>
    <message>
        <source>Makeable contracts</source>
        <translation>可成定约</translation>
    </message>
    <message>
        <source>Working out the makeable contracts…</source>
        <translation>正在计算可成定约…</translation>
    </message>
    <message>
        <source>Deals that could not be solved have no table: {count}</source>
        <translation>有{count}副牌未能算出，没有可成定约表。</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>红心</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>no trumps</source>
        <translation>无将</translation>
    </message>
    <message>
        <source>{declarer} takes {count} of the 13 tricks in {strain}</source>
        <translation>{declarer}主打{strain}可得{count}墩</translation>
    </message>
    <message>
        <source>Double-dummy analysis needs the Python package endplay, which is made for Python 3.11 to 3.13.</source>
        <translation>双明手分析需要 Python 软件包 endplay，它支持 Python 3.11至3.13。</translation>
    </message>
    <message>
        <source>The double-dummy library DDS could not be loaded: {error}</source>
        <translation>无法加载双明手分析库 DDS：{error}</translation>
    </message>
    <message>
        <source>Makeable contracts need four hands of 13 cards from one 52-card deck.</source>
        <translation>计算可成定约需要一副52张的牌，四家各13张。</translation>
    </message>
    <message>
        <source>These cards are not a position in the play of a bridge deal.</source>
        <translation>这些牌不是桥牌打牌过程中可能出现的局面。</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>Volume {percent}%</source>
        <translation>音量{percent}%</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>声音(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>in play</source>
        <translation>正在玩</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <translation>已洗牌。</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>已发牌</translation>
    </message>
    <message>
        <source>Sorted</source>
        <translation>已排序</translation>
    </message>
    <message>
        <source>The hands</source>
        <translation>各手牌</translation>
    </message>
    <message>
        <source>Card moved.</source>
        <translation>已移动。</translation>
    </message>
    <message>
        <source>face up</source>
        <translation>正面朝上</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>第{number}张，共{count}张</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>背面朝上的牌</translation>
    </message>
    <message>
        <source>Red Joker</source>
        <translation>大王</translation>
    </message>
    <message>
        <source>Black Joker</source>
        <translation>小王</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit}{rank}</translation>
    </message>
    <message>
        <source>{suit} {rank}</source>
        <translation>{suit}色{rank}</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>King</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>J</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>背面朝上</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>已选中</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Any pack, for any game or lesson</source>
        <translation>任意玩法，还能备课</translation>
    </message>
    <message>
        <source>Deal and Print</source>
        <translation>发牌和打印</translation>
    </message>
    <message>
        <source>Casino rules, with a coach and a trainer</source>
        <translation>赌场规则，带教练和训练</translation>
    </message>
    <message>
        <source>Match a rank, and take all between</source>
        <translation>点数相同就收牌</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>接龙（小猫钓鱼）</translation>
    </message>
    <message>
        <source>Dodge the hearts and the queen of spades</source>
        <translation>躲开红心和黑桃Q</translation>
    </message>
    <message>
        <source>The landlord against two peasants</source>
        <translation>一个地主对两个农民</translation>
    </message>
    <message>
        <source>Any pack from Deal, by your own rules</source>
        <translation>“发牌”里的任何一副牌，规则自己定</translation>
    </message>
    <message>
        <source>Other Games</source>
        <translation>其他玩法</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>有一桌在等</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>At board {number}</source>
        <translation>打到第{number}副</translation>
    </message>
    <message>
        <source>Each phone is a hand</source>
        <translation>每人用手机拿自己的牌</translation>
    </message>
    <message>
        <source>A set of {number:,}</source>
        <translation>一组{number:,}副</translation>
    </message>
    <message>
        <source>Needs the Python package endplay</source>
        <translation>需要 Python 包 endplay</translation>
    </message>
    <message>
        <source>Bid and play a match with a partner</source>
        <translation>和同伴一起叫牌、打牌、比赛</translation>
    </message>
    <message>
        <source>Dealt to {number}</source>
        <translation>已发给{number}人</translation>
    </message>
    <message>
        <source>Chips: {number:,}</source>
        <translation>筹码{number:,}</translation>
    </message>
    <message>
        <source>At play {number}</source>
        <translation>第{number}手</translation>
    </message>
    <message>
        <source>In hand {number}</source>
        <translation>第{number}局</translation>
    </message>
    <message>
        <source>Cards left: {number}</source>
        <translation>还剩{number}张</translation>
    </message>
    <message>
        <source>Score: {number:+}</source>
        <translation>积分{number:+}</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>继续(&amp;G)</translation>
    </message>
    <message>
        <source>Click what you would like to do. Each keeps its place.</source>
        <translation>想玩什么就点什么，进度都会保留。</translation>
    </message>
    <message>
        <source>Back to {title}</source>
        <translation>回到{title}</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>All Activities</source>
        <translation>全部玩法</translation>
    </message>
    <message>
        <source>Partners, bombs and wild cards</source>
        <translation>两两一伙，打级比炸弹</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>统计(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>导出 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>清零(&amp;R)…</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>还没有任何记录。</translation>
    </message>
    <message>
        <source>Practice games are left out. Starting a new game in the middle of one counts as a loss.</source>
        <translation>练习局不计入统计。一局未完就开始新游戏，算作输。</translation>
    </message>
    <message>
        <source>Erase all the statistics of “{title}”? This cannot be undone.</source>
        <translation>要清除“{title}”的全部统计吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Streak now</source>
        <translation>当前连续</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Worst streak</source>
        <translation>最长连败</translation>
    </message>
    <message>
        <source>Chips won or lost</source>
        <translation>筹码输赢</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Latest streaks</source>
        <translation>最近的连胜与连败</translation>
    </message>
    <message>
        <source>Won, by table</source>
        <translation>各牌桌胜局</translation>
    </message>
    <message>
        <source>Won, by level</source>
        <translation>各玩法与难度的胜局</translation>
    </message>
    <message>
        <source>If it had never been topped up</source>
        <translation>假如从未补充筹码</translation>
    </message>
    <message>
        <source>Games won less games lost</source>
        <translation>净胜局数</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>第{number}局</translation>
    </message>
    <message>
        <source>{won:,} of {played:,}</source>
        <translation>{won:,} / {played:,}</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>{count} won</source>
        <translation>{count}连胜</translation>
    </message>
    <message>
        <source>{count} lost</source>
        <translation>{count}连败</translation>
    </message>
    <message>
        <source>Hands played</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Won as landlord ({count:,})</source>
        <translation>地主胜率（{count:,}局）</translation>
    </message>
    <message>
        <source>Won as peasant ({count:,})</source>
        <translation>农民胜率（{count:,}局）</translation>
    </message>
    <message>
        <source>Points won less points lost</source>
        <translation>累计得分</translation>
    </message>
    <message>
        <source>Single hands</source>
        <translation>单局</translation>
    </message>
    <message>
        <source>Whole games</source>
        <translation>整场</translation>
    </message>
    <message>
        <source>Points a hand</source>
        <translation>每局平均得分</translation>
    </message>
    <message>
        <source>With no points</source>
        <translation>零分局</translation>
    </message>
    <message>
        <source>Points a hand so far</source>
        <translation>至今每局平均得分</translation>
    </message>
    <message>
        <source>Fewest points, by level</source>
        <translation>单局分数最低，按难度</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Not being stored</source>
        <translation>未能保存</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习局</translation>
    </message>
    <message>
        <source>“{title}” was last stored by a newer Card Table, and has been left as it is. What you do there now is not kept unless you use Save As.</source>
        <translation>“{title}”上次由更新版本的程序保存，已原样保留。你现在在其中的操作只有用“另存为”才会保留。</translation>
    </message>
    <message>
        <source>{failure} You can play on, and it will be stored as soon as that is possible.</source>
        <translation>{failure}你可以继续玩，一旦可以写入就会自动保存。</translation>
    </message>
    <message>
        <source>{failure} Any games and statistics there are left as they are. You can play meanwhile.</source>
        <translation>{failure}其中的牌局和统计都保持原样。在此期间你仍可以玩。</translation>
    </message>
    <message>
        <source>What was stored for “{title}” could not be read, so the last good copy has been loaded. The damaged file has been set aside in:
{folder}</source>
        <translation>无法读取“{title}”已保存的内容，因此载入了最近一份完好的副本。损坏的文件已移至：
{folder}</translation>
    </message>
    <message>
        <source>What was stored for “{title}” could not be read, and there is no good copy, so it starts afresh, without its latest results. The damaged files have been set aside in:
{folder}</source>
        <translation>无法读取“{title}”已保存的内容，也没有完好的副本，因此重新开始，最近的成绩也已丢失。损坏的文件已移至：
{folder}</translation>
    </message>
    <message>
        <source>What was stored for “{title}” could not be read, and there is no good copy, so it starts afresh. The damaged files have been set aside in:
{folder}</source>
        <translation>无法读取“{title}”已保存的内容，也没有完好的副本，因此重新开始。损坏的文件已移至：
{folder}</translation>
    </message>
    <message>
        <source>What you leave unfinished will count as lost. Give it up?</source>
        <translation>未完成的这一局将记为输。要放弃吗？</translation>
    </message>
    <message>
        <source>Undo went back past a card that you had seen, or into an earlier game</source>
        <translation>撤销退回到了你已看过的牌之前，或退回了先前的一局</translation>
    </message>
    <message>
        <source>it comes from a save, and may have been played on or given up since</source>
        <translation>它来自存档，此后可能已被继续玩过或放弃</translation>
    </message>
    <message>
        <source>This game is practice, and stays out of the statistics: {cause}. A new game counts again.</source>
        <translation>本局是练习局，不计入统计：{cause}。新开一局即可重新计入。</translation>
    </message>
    <message>
        <source>Card Table is already open in another window, which has your games and statistics. No game in this one is kept unless you use Save As.</source>
        <translation>本程序已在另一个窗口中打开，你的对局和统计都在那里。此窗口中的对局只有用“另存为”才会保留。</translation>
    </message>
    <message>
        <source>A fault in Card Table kept “{title}” from resuming, so it has been left as it is. What you do there now is not kept unless you use Save As.</source>
        <translation>程序出错，无法继续上次的“{title}”，已保存的内容保持原样。现在的操作不会保留，除非使用“另存为”。</translation>
    </message>
    <message>
        <source>Your stored games and statistics can be reached again. Restart Card Table to go on with them. Until then, a table marked “Not being stored” is kept only if you use Save As.</source>
        <translation>已保存的牌局和统计又可以访问了。请重新启动本程序以继续。在此之前，标有“未能保存”的牌桌只有使用“另存为”才会保留。</translation>
    </message>
    <message>
        <source>The file of older statistics is damaged or gone. Results lost: {count:,}</source>
        <translation>较早的统计文件已损坏或丢失。丢失的记录数：{count:,}</translation>
    </message>
    <message>
        <source>you looked at hidden cards, or at their seed</source>
        <translation>你查看了暗牌或它们的种子</translation>
    </message>
    <message>
        <source>its cards were chosen</source>
        <translation>这局的牌是指定的</translation>
    </message>
    <message>
        <source>Your latest play could not be stored, and would be lost. File › Save As can put it somewhere else. Quit anyway?</source>
        <translation>最近的进度未能保存，退出后将会丢失。可以用“文件 › 另存为”存到别处。仍要退出吗？</translation>
    </message>
    <message>
        <source>the computer has played for you</source>
        <translation>用过托管</translation>
    </message>
</context>
<context>
    <name>Today</name>
    <message>
        <source>Today’s Results</source>
        <translation>今日成绩</translation>
    </message>
    <message>
        <source>Decision {number} of {count}</source>
        <translation>第{number}题，共{count}题</translation>
    </message>
    <message>
        <source>There is nothing here to print.</source>
        <translation>这里没有可打印的内容。</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>手牌</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>你的选择</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>你的回答</translation>
    </message>
    <message>
        <source>Ten decisions, against the chart</source>
        <translation>十道题，以基本策略为准</translation>
    </message>
    <message>
        <source>Today’s deal is one hand.</source>
        <translation>每日一局只打一局。</translation>
    </message>
    <message>
        <source>The same cards for everyone. Your first try counts.</source>
        <translation>人人同一副牌，只算第一次的成绩。</translation>
    </message>
    <message>
        <source>Click to play</source>
        <translation>点击开始</translation>
    </message>
    <message>
        <source>★ You did as well as the best.</source>
        <translation>★ 你的成绩不输最佳。</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>玩过的日子</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Today’s Deal</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Deal of {date}</source>
        <translation>{date}的牌局</translation>
    </message>
    <message>
        <source>Begun: click to go on</source>
        <translation>进行中，点击继续</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>没打完</translation>
    </message>
    <message>
        <source>A few lines for a friend, which give no card away</source>
        <translation>复制成几行文字发给朋友，不会透露任何一张牌</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <translation>最长{count}天</translation>
    </message>
    <message>
        <source>{progress}. A day with every game done is gold.</source>
        <translation>{progress}。全部完成的日子会标成金色。</translation>
    </message>
    <message>
        <source>{own} of {best}</source>
        <translation>{own}/{best}</translation>
    </message>
    <message>
        <source>you {own}, expert {best}</source>
        <translation>你{own}，高手{best}</translation>
    </message>
    <message>
        <source>The expert is playing…</source>
        <translation>高手正在打这副牌…</translation>
    </message>
    <message>
        <source>Perfect play!</source>
        <translation>全部答对！</translation>
    </message>
    <message>
        <source>{own} of {best} right</source>
        <translation>{best}题答对{own}题</translation>
    </message>
    <message>
        <source>Level with the expert!</source>
        <translation>和高手打成平手！</translation>
    </message>
    <message>
        <source>You beat the expert!</source>
        <translation>你胜过了高手！</translation>
    </message>
    <message>
        <source>The expert did better</source>
        <translation>高手更胜一筹</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>最优打法</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Your moves, against the strategy chart</source>
        <translation>你的打法与策略表对照</translation>
    </message>
    <message>
        <source>Our strongest computer, with your cards</source>
        <translation>最强的电脑拿你这手牌也打了一遍</translation>
    </message>
    <message>
        <source>{measure} (fewer is better)</source>
        <translation>{measure}（越少越好）</translation>
    </message>
    <message>
        <source>Streak: 1 day</source>
        <translation>连续1天</translation>
    </message>
    <message>
        <source>Streak: {count} days</source>
        <translation>连续{count}天</translation>
    </message>
    <message>
        <source>All {count} done</source>
        <translation>{count}局全部完成</translation>
    </message>
    <message>
        <source>{done} of {count} done</source>
        <translation>已完成{done}/{count}</translation>
    </message>
    <message>
        <source>{result}. This is your result for the day.</source>
        <translation>{result}。这就是你当天的成绩。</translation>
    </message>
    <message>
        <source>That was practice. Your first try stands. {result}.</source>
        <translation>刚才是练习，成绩以第一次为准。{result}。</translation>
    </message>
    <message>
        <source>This is practice. Only your first try at a day’s deal counts.</source>
        <translation>这是练习。每日一局只记第一次的成绩。</translation>
    </message>
    <message>
        <source>Card Table, the deal of {date}</source>
        <translation>牌桌 · 每日一局 {date}</translation>
    </message>
    <message>
        <source>First try: {figure}</source>
        <translation>正式成绩：{figure}</translation>
    </message>
    <message>
        <source>{right}, not {wrong}</source>
        <translation>应{right}，而不是{wrong}</translation>
    </message>
    <message>
        <source>Right moves</source>
        <translation>答对题数</translation>
    </message>
    <message>
        <source>Cards won</source>
        <translation>收牌数</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>罚分</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>The same cards for everyone</source>
        <translation>人人同一副牌</translation>
    </message>
    <message>
        <source>Begun: {title}</source>
        <translation>{title}还没打完</translation>
    </message>
    <message>
        <source>★ Done</source>
        <translation>★ 已完成</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>&amp;Copy Today’s Results</source>
        <translation>复制今日成绩(&amp;C)</translation>
    </message>
    <message>
        <source>Copy Results</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>&amp;Play Today’s Deal</source>
        <translation>玩每日一局(&amp;P)</translation>
    </message>
    <message>
        <source>The same cards for everyone. Can your first try match our best computer?</source>
        <translation>人人同一副牌，只记第一次。你能胜过电脑高手吗？</translation>
    </message>
    <message>
        <source>That is all for today. New deals come at midnight.</source>
        <translation>今天的都打完了，零点后有新牌局。</translation>
    </message>
    <message>
        <source>Play {title}</source>
        <translation>玩{title}</translation>
    </message>
    <message>
        <source>Finish one of today’s deals first.</source>
        <translation>请先打完今天的任意一局。</translation>
    </message>
    <message>
        <source>Copied. Paste it to a friend: it gives no card away.</source>
        <translation>已复制。可以粘贴给朋友，不会透露任何一张牌。</translation>
    </message>
    <message>
        <source>Levels won</source>
        <translation>升的级数</translation>
    </message>
    <message>
        <source>It opens here once you have finished today’s deal.</source>
        <translation>打完今天的牌局后，才能在本机打开它。</translation>
    </message>
    <message>
        <source>These are questions, not a game. Your answers are kept for you.</source>
        <translation>这是一组题目，不是牌局。你的回答会自动保留。</translation>
    </message>
    <message>
        <source>It would show the cards of today’s deal. Finish that first.</source>
        <translation>它会亮出今天牌局的牌。请先打完这一局。</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>“{address}” is not an IP address.</source>
        <translation>“{address}”不是 IP 地址。</translation>
    </message>
    <message>
        <source>{address} is not an address of a private network, so no table opens on it.</source>
        <translation>{address} 不是局域网地址，不能在上面开桌。</translation>
    </message>
    <message>
        <source>This computer does not have the address {address} now.</source>
        <translation>这台电脑现在没有 {address} 这个地址。</translation>
    </message>
    <message>
        <source>Another program is using port {port}.</source>
        <translation>端口{port}已被别的程序占用。</translation>
    </message>
    <message>
        <source>No table can be opened at {address}, port {port}: {cause}</source>
        <translation>无法在 {address} 的端口{port}上开桌：{cause}</translation>
    </message>
    <message>
        <source>&amp;Seats</source>
        <translation>座位(&amp;S)</translation>
    </message>
    <message>
        <source>T&amp;ogether</source>
        <translation>一起玩(&amp;O)</translation>
    </message>
    <message>
        <source>Seed chosen by the host</source>
        <translation>种子由房主指定</translation>
    </message>
    <message>
        <source>Not connected: {0}</source>
        <translation>已掉线：{0}</translation>
    </message>
    <message>
        <source>{name} asks to end this round and deal again.</source>
        <translation>{name}想结束这一局，重新发牌。</translation>
    </message>
    <message>
        <source>{name} asks to take back the last move.</source>
        <translation>{name}想悔一步牌。</translation>
    </message>
    <message>
        <source>{name} asks to take back your last move.</source>
        <translation>{name}想让你退回上一步。</translation>
    </message>
    <message>
        <source>{name} asks to take back {mover}’s last move.</source>
        <translation>{name}想让{mover}退回上一步。</translation>
    </message>
    <message>
        <source>Waiting for {names}.</source>
        <translation>正在等{names}。</translation>
    </message>
    <message>
        <source>New &amp;Deal</source>
        <translation>重新发牌(&amp;D)</translation>
    </message>
    <message>
        <source>Nobody is asking for anything.</source>
        <translation>现在没有人提出请求。</translation>
    </message>
    <message>
        <source>Ask to &amp;Undo</source>
        <translation>请求悔牌(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Agree</source>
        <translation>同意(&amp;A)</translation>
    </message>
    <message>
        <source>Never Mind</source>
        <translation>算了</translation>
    </message>
    <message>
        <source>&amp;Refuse</source>
        <translation>不同意(&amp;R)</translation>
    </message>
    <message>
        <source>Let the Computer Play for Someone</source>
        <translation>让电脑替人出牌</translation>
    </message>
    <message>
        <source>Everyone is connected.</source>
        <translation>大家都在线。</translation>
    </message>
    <message>
        <source>Let the Computer Play for {name}</source>
        <translation>让电脑替{name}出牌</translation>
    </message>
    <message>
        <source>Nobody is waiting to join.</source>
        <translation>没有人在等着加入。</translation>
    </message>
    <message>
        <source>Ad&amp;mit {name}</source>
        <translation>让{name}加入(&amp;M)</translation>
    </message>
    <message>
        <source>Ad&amp;mit</source>
        <translation>允许加入(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Turn Away</source>
        <translation>拒绝(&amp;T)</translation>
    </message>
    <message>
        <source>This table needs its key. Scan its code, or use the whole link.</source>
        <translation>进这一桌需要密钥。请扫二维码，或使用完整的链接。</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>房主没有同意你加入。</translation>
    </message>
    <message>
        <source>What should the others call you?</source>
        <translation>大家怎么称呼你？</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in.</source>
        <translation>正在等房主同意。</translation>
    </message>
    <message>
        <source>Tap a seat.</source>
        <translation>点一个座位坐下。</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>已经坐满了。</translation>
    </message>
    <message>
        <source>You can take a computer’s seat when this hand is over.</source>
        <translation>这一局打完，你就可以坐电脑的位置。</translation>
    </message>
    <message>
        <source>You are seated. The host starts the game.</source>
        <translation>你已入座，等房主开始。</translation>
    </message>
    <message>
        <source>You are seated. The game starts when {count} have sat down.</source>
        <translation>你已入座，坐满{count}人就开始。</translation>
    </message>
    <message>
        <source>The table had just changed, so that did not count.</source>
        <translation>牌局刚刚有变化，这一下没有生效。</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>一起玩</translation>
    </message>
    <message>
        <source>The link is not encrypted, so use it only on a network that you trust.</source>
        <translation>连接没有加密，请只在可信的网络里使用。</translation>
    </message>
    <message>
        <source>Nobody has connected. The phones may be on another network, such as mobile data or a guest Wi-Fi, or this computer’s firewall may be blocking Card Table.</source>
        <translation>还没有人连上。可能是手机在别的网络上（比如移动数据或访客 Wi-Fi），也可能是这台电脑的防火墙拦住了“牌桌”。</translation>
    </message>
    <message>
        <source>Only a browser on this computer can reach this address.</source>
        <translation>这个地址只有本机的浏览器能打开。</translation>
    </message>
    <message>
        <source>The host has chosen the seed, and so could know the cards.</source>
        <translation>种子是房主指定的，所以房主有可能知道各家的牌。</translation>
    </message>
    <message>
        <source>{name} asks to join.</source>
        <translation>{name}请求加入。</translation>
    </message>
    <message>
        <source>{name} has taken a seat.</source>
        <translation>{name}入座了。</translation>
    </message>
    <message>
        <source>Waiting for {name}, who is not connected.</source>
        <translation>{name}掉线了，正在等待。</translation>
    </message>
    <message>
        <source>The computer plays for {name} until they are back.</source>
        <translation>电脑先替{name}出牌，直到本人回来。</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name}回来了。</translation>
    </message>
    <message>
        <source>The host has freed {name}’s seat.</source>
        <translation>房主空出了{name}的座位。</translation>
    </message>
    <message>
        <source>{name} does not agree.</source>
        <translation>{name}不同意。</translation>
    </message>
    <message>
        <source>The last move has been taken back.</source>
        <translation>已悔一步牌。</translation>
    </message>
    <message>
        <source>The host has closed the table. Thank you for playing.</source>
        <translation>房主已经散桌，谢谢参与。</translation>
    </message>
    <message>
        <source>You are now playing on another page.</source>
        <translation>你已经在另一个页面上继续了。</translation>
    </message>
    <message>
        <source>Another &amp;Game</source>
        <translation>换个游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Click a guest’s seat to free it for someone else.</source>
        <translation>点击客人的座位，可以把它空出来给别人。</translation>
    </message>
    <message>
        <source>Start when all are here. The computer takes empty seats.</source>
        <translation>人到齐了就开始，空位由电脑来打。</translation>
    </message>
    <message>
        <source>Everyone is here. Click Start.</source>
        <translation>人到齐了，点“开始”。</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Copy the Link</source>
        <translation>复制链接(&amp;C)</translation>
    </message>
    <message>
        <source>My &amp;Name…</source>
        <translation>我的名字(&amp;N)…</translation>
    </message>
    <message>
        <source>Choose the S&amp;eed…</source>
        <translation>指定种子(&amp;E)…</translation>
    </message>
    <message>
        <source>The game has begun.</source>
        <translation>已经开局了。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Scan with a phone on the same Wi-Fi.</source>
        <translation>手机连上同一个 Wi-Fi，扫码加入。</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Sit Here</source>
        <translation>坐这里</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>不坐了</translation>
    </message>
    <message>
        <source>this window</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>已掉线</translation>
    </message>
    <message>
        <source>Free Seat</source>
        <translation>空出座位</translation>
    </message>
    <message>
        <source>Free {name}’s seat? Everyone will be told.</source>
        <translation>空出{name}的座位吗？大家都会收到通知。</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>{number}号位</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>{name} asks to join. Waiting after that: {others}.</source>
        <translation>{name}想加入。后面还有：{others}。</translation>
    </message>
    <message>
        <source>Not yet seated: {names}.</source>
        <translation>还没入座：{names}。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Change My Name</source>
        <translation>改名字</translation>
    </message>
    <message>
        <source>Scores and more</source>
        <translation>比分和更多</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The connection is lost. Your seat is kept. Trying again…</source>
        <translation>连接断了。座位给你留着，正在重连…</translation>
    </message>
    <message>
        <source>Connect Again</source>
        <translation>重新连接</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>请先输入名字。</translation>
    </message>
    <message>
        <source>A name has at most {most} characters.</source>
        <translation>名字最多{most}个字。</translation>
    </message>
    <message>
        <source>Someone here is already called {name}. If that is you on another phone or browser, go back to it, or ask the host to free the seat.</source>
        <translation>这里已经有人叫{name}了。如果那是你在另一部手机或浏览器上，请回到那里，或请房主空出那个座位。</translation>
    </message>
    <message>
        <source>That seat is taken.</source>
        <translation>这个座位有人了。</translation>
    </message>
    <message>
        <source>Seats and names stay as they are once the game has begun.</source>
        <translation>开局以后不能换座位，也不能改名字。</translation>
    </message>
    <message>
        <source>No computer plays this game, so every seat needs a person.</source>
        <translation>这个游戏没有电脑玩家，每个座位都要有人坐。</translation>
    </message>
    <message>
        <source>Nobody has sat down yet.</source>
        <translation>还没有人入座。</translation>
    </message>
    <message>
        <source>No game has begun here. Save one when a hand is over.</source>
        <translation>这里还没有开局。打完一局后即可保存。</translation>
    </message>
    <message>
        <source>A save holds every hand, so it waits until the hand is over.</source>
        <translation>存档里有各家的牌，所以要等这一局打完。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>房主</translation>
    </message>
    <message>
        <source>Play Toget&amp;her</source>
        <translation>一起玩(&amp;H)</translation>
    </message>
    <message>
        <source>Deal this pack afresh, to hands on the players’ phones</source>
        <translation>用这副牌重新发一次，各人在手机上拿牌</translation>
    </message>
    <message>
        <source>Playing together takes at least two hands.</source>
        <translation>一起玩至少要发两手牌。</translation>
    </message>
    <message>
        <source>Closing the table ends its game for everyone.</source>
        <translation>散桌以后，大家的这场牌就结束了。</translation>
    </message>
    <message>
        <source>Close the Table</source>
        <translation>散桌</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>先不散</translation>
    </message>
    <message>
        <source>This ends the game at the table. The guests stay.</source>
        <translation>桌上的这盘会结束，客人都留下。</translation>
    </message>
    <message>
        <source>Change the Game</source>
        <translation>换游戏</translation>
    </message>
    <message>
        <source>Back to the Table</source>
        <translation>回到牌桌</translation>
    </message>
    <message>
        <source>Click a game. The guests come with you.</source>
        <translation>点一个游戏，客人会跟着过来。</translation>
    </message>
    <message>
        <source>Click a game. Its table opens, with a code for guests to scan.</source>
        <translation>点一个游戏就开桌，大家扫码加入。</translation>
    </message>
    <message>
        <source>Choose the pack and the players, deal, and click Play Together.</source>
        <translation>选好牌和人数，发牌，再点“一起玩”。</translation>
    </message>
    <message>
        <source>&amp;Reopen the Table</source>
        <translation>重新开桌(&amp;R)</translation>
    </message>
    <message>
        <source>Your table of {game}</source>
        <translation>你的{game}牌桌</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>你的牌桌</translation>
    </message>
    <message>
        <source>Reopen the table, and the phones come back by themselves.</source>
        <translation>重新开桌后，大家的手机会自动连回来。</translation>
    </message>
    <message>
        <source>{cause} The table can open at another address. Its guests must then scan the new code, and you free their old seats for them.</source>
        <translation>{cause}可以换一个地址开桌。那样大家要重新扫码，你再把他们原来的座位空出来。</translation>
    </message>
    <message>
        <source>Open It There</source>
        <translation>换地址开桌</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>先不开</translation>
    </message>
    <message>
        <source>This computer is the table, and each phone is a hand.</source>
        <translation>这台电脑是牌桌，每人用手机拿自己的牌。</translation>
    </message>
    <message>
        <source>Guests join the same Wi-Fi, scan the code, type a name and tap a seat. There is nothing to install, and no internet is needed.</source>
        <translation>大家连上同一个 Wi-Fi，扫码，输入名字，点一个座位。不用装任何东西，也不需要互联网。</translation>
    </message>
    <message>
        <source>A guest who types the address instead waits until you admit them.</source>
        <translation>不扫码、直接输入地址的人，要等你同意才能加入。</translation>
    </message>
    <message>
        <source>Play a seat yourself, or stand up and let this window be the table that everyone watches. Then it shows only the cards that lie open.</source>
        <translation>你可以自己坐一个位置；也可以不坐，让这个窗口当大家一起看的牌桌，这时它只显示亮出来的牌。</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>已掉线</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
</context>
<context>
    <name>Tricks</name>
    <message>
        <source>to play</source>
        <translation>该出牌</translation>
    </message>
    <message>
        <source>Your trick</source>
        <translation>这墩归你</translation>
    </message>
    <message>
        <source>Your lead. Click a card.</source>
        <translation>你先出，请点一张牌。</translation>
    </message>
    <message>
        <source>Your turn. The suit led is {suit}.</source>
        <translation>轮到你了。这一墩出的是{suit}。</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>这一墩</translation>
    </message>
    <message>
        <source>Last Tric&amp;k</source>
        <translation>上一墩(&amp;K)</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>不能出</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>上一墩</translation>
    </message>
    <message>
        <source>To play the card, drop it in the middle.</source>
        <translation>把牌拖到中间才算出牌。</translation>
    </message>
    <message>
        <source>Trick to {name}</source>
        <translation>这墩归{name}</translation>
    </message>
    <message>
        <source>Trick {number} of {count}</source>
        <translation>第{number}墩，共{count}墩</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Card Table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Shuffle, deal and print hands, and play blackjack, the matching game, Hearts, Dou Dizhu, bridge or Guandan, alone or together.</source>
        <translation>洗牌、发牌、打印手牌，还可以独自或和大家一起玩21点、接龙、红心大战、斗地主、桥牌和掼蛋。</translation>
    </message>
    <message>
        <source>Every shuffle is unbiased, and a seed gives the same cards on every computer.</source>
        <translation>每次洗牌都是均匀随机的；同一个种子在任何电脑上都得到相同的牌。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Any text is a seed. The same seed gives the same cards:</source>
        <translation>任何文字都可以作种子。相同的种子得到相同的牌：</translation>
    </message>
    <message>
        <source>Enter a Seed</source>
        <translation>输入种子</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>21点</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>侧边栏(&amp;P)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>动画(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language / 语言</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Card Table</source>
        <translation>关于牌桌(&amp;A)</translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translation>帮助(&amp;L)</translation>
    </message>
    <message>
        <source>It can go no lower.</source>
        <translation>不能再少了。</translation>
    </message>
    <message>
        <source>The most possible is {high}.</source>
        <translation>最多只能是{high}。</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>Press Enter to read this as a table.</source>
        <translation>按回车键可以按表格朗读。</translation>
    </message>
    <message>
        <source>Show as a Table</source>
        <translation>显示为表格</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>当前玩法</translation>
    </message>
    <message>
        <source>Go to another activity</source>
        <translation>换个玩法</translation>
    </message>
</context>
</TS>
