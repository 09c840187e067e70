// The smallest disc goes round the pegs, in a direction that depends on whether n is even. Between
// two of its moves only one other move is legal. O(2^n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<vector<int>> pegs(3, vector<int>(1, n + 1));  // each stands on a disc too large to move
    for (int disc = n; disc >= 1; --disc) pegs[0].push_back(disc);
    vector<pair<int, int>> moves;
    for (int smallest = 0; pegs[0].size() > 1 || pegs[1].size() > 1;) {
        int from = (smallest + 1) % 3, to = (smallest + 2) % 3;
        if (moves.size() % 2 == 0) {
            to = n % 2 == 0 ? from : to;
            from = exchange(smallest, to);
        } else if (pegs[from].back() > pegs[to].back()) {
            swap(from, to);
        }
        pegs[to].push_back(pegs[from].back());
        pegs[from].pop_back();
        moves.emplace_back(from + 1, to + 1);
    }
    cout << moves.size() << '\n';
    for (const auto& [from, to] : moves) cout << from << ' ' << to << '\n';
}
