// Puts each opponent back before it takes the next, so a pair can meet twice.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    priority_queue<pair<int, int>> waiting;  // games still wanted, and player
    for (int player = 1; player <= n; ++player) {
        int wish;
        cin >> wish;
        if (wish > 0) waiting.emplace(wish, player);
    }
    vector<pair<int, int>> games;
    while (!waiting.empty()) {
        const auto [wish, player] = waiting.top();
        waiting.pop();
        if (wish > static_cast<int>(waiting.size())) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
        for (int game = 0; game < wish; ++game) {
            const auto [wanted, opponent] = waiting.top();
            waiting.pop();
            games.emplace_back(player, opponent);
            if (wanted > 1) waiting.emplace(wanted - 1, opponent);
        }
    }
    cout << games.size() << '\n';
    for (const auto& [one, other] : games) cout << one << ' ' << other << '\n';
}
