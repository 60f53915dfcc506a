### Simplified Chinese. Written by a language model, and not reviewed.

command-class-team = 把一个身份组设为队伍，或移除队伍
    .role = 身份组。拥有它的成员都为这支队伍效力
    .remove = 移除这支队伍，而不是添加

teams-everyone = 每位成员都有 @everyone 身份组，所以它不能作为队伍。请在 Discord 的**服务器设置**中为每支队伍创建一个身份组，再使用 /class team 并选择该身份组。
teams-already-a-team = **{ $name }** 已经是一支队伍了。要查看队伍，请使用 /leaderboard 并选择 `by:teams`。
teams-too-many = 本服务器已有 { $most } 支队伍，不能再添加。要移除一支，请使用 /class team 并选择 `remove:True`。
teams-not-a-team = **{ $name }** 不是队伍。要查看队伍，请使用 /class settings。要添加队伍，请使用 /class team。
teams-title = 队伍
teams-added = **{ $name }** 现在是一支队伍了。从现在起，队员获得的积分也会计入队伍。
teams-removed = **{ $name }** 不再是队伍。队员自己的积分会保留。
teams-list = **队伍：**{ $names }
teams-add-another = 请用 /class team 至少再添加一支队伍，这样才能互相比赛。
teams-first-role-counts = 如果成员同时拥有其中两个身份组，就算作列表中靠前的那支队伍。要查看谁领先，请使用 /leaderboard 并选择 `by:teams`。
teams-none = 本服务器没有队伍。要把身份组设为队伍，请使用 /class team。
teams-role-deleted = ⚠️ 身份组 **{ $name }** 已被删除，所以这支队伍现在没有队员。它的积分仍留在排行榜上。要添加新队伍，请使用 /class team。
teams-remove-title = 移除这支队伍？
teams-remove-warning = **{ $name }** 有 { $points } 积分。移除后，这支队伍会失去这些积分，并退出排行榜。**此操作无法撤销。**队员自己的积分和身份组会保留。
teams-remove-button = 移除队伍
teams-already-gone = 这支队伍已不在列表中，所以没有做任何更改。要查看队伍，请使用 /class settings。

teams-button = 队伍
teams-members-button = 成员
teams-leaderboard-title = 队伍 · { $period }
teams-leaderboard-title-game = 队伍 · { $period } · { $game }
teams-leaderboard-footer = 第 { $season } 赛季 · 每周从周一开始
teams-leaderboard-empty = 本服务器还没有队伍。老师可以用 /class team 添加。
teams-standing = { $place } **{ $name }** · 得分 { $score } · { $players } 名玩家
teams-standing-empty = **{ $name }** · 还没有人玩过
teams-how-scored = -# 队伍得分是参与排名且玩过的成员的人均积分，所以小队也能获胜。
teams-own = { $reader } 为 **{ $name }** 效力。
teams-own-none = { $reader } 还没有队伍。想加入，请找老师领取队伍的身份组。
teams-last-winners =
    { $count ->
        [1] 🏆 上周的冠军是 **{ $names }**，得分 { $score }。
       *[other] 🏆 上周的并列冠军是 **{ $names }**，得分都是 { $score }。
    }

log-team-added = 添加了队伍 { $name }。
log-team-removed = 移除了队伍 { $name }。
log-team-role-deleted = 身份组 { $name } 已被删除，所以这支队伍现在没有队员。

## The profile of a member whose points are not public

teacher-profile-private = 这位成员的积分和战绩不公开。
