// Keeps a pile of twins: pairs of sorted lists that must go on opposite stacks, with the smaller
// numbers in the higher twins. A new number fuses all the twins that hold a smaller one. O(n).
#include <bits/stdc++.h>
using namespace std;

using Twin = array<list<int>, 2>;

void smallest_first(Twin& twin) {
    if (twin[0].empty() || (!twin[1].empty() && twin[1].front() < twin[0].front())) {
        twin[0].swap(twin[1]);
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n, due = 1;
    cin >> n;
    vector<int> values(n);
    vector<vector<int>> opposite(n + 1);  // a forest
    vector<Twin> pile;
    for (int& x : values) {
        cin >> x;
        Twin fused;
        for (; !pile.empty() && pile.back()[0].front() < x; pile.pop_back()) {
            Twin& twin = pile.back();
            if (!twin[1].empty() && twin[1].front() < x) {
                cout << "IMPOSSIBLE\n";
                return 0;
            }
            opposite[x].push_back(twin[0].front());
            opposite[twin[0].front()].push_back(x);
            for (const int side : {0, 1}) fused[side].splice(fused[side].end(), twin[side]);
        }
        fused[1].push_front(x);
        smallest_first(fused);
        pile.push_back(std::move(fused));
        for (; !pile.empty() && pile.back()[0].front() == due; ++due) {
            pile.back()[0].pop_front();
            smallest_first(pile.back());
            if (pile.back()[0].empty()) pile.pop_back();
        }
    }
    vector<int> stack_of(n + 1);
    for (const int x : values) {
        if (stack_of[x] == 0) {
            stack_of[x] = 2;
            for (vector<int> open{x}; !open.empty();) {
                const int value = open.back();
                open.pop_back();
                for (const int other : opposite[value]) {
                    if (stack_of[other] == 0)
                        stack_of[other] = 3 - stack_of[value], open.push_back(other);
                }
            }
        }
        cout << stack_of[x] << ' ';
    }
    cout << '\n';
}
