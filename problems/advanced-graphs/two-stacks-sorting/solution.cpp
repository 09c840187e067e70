// Two Stacks Sorting: a number conflicts with all smaller waiting ones, and one edge to each run of
// them is enough. Then two-colours the edges. O(n log n).
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> conflicts;
vector<int> stack_of;

bool assign(int value, int stack) {
    if (stack_of[value] != 0) return stack_of[value] == stack;
    stack_of[value] = stack;
    for (const int other : conflicts[value]) {
        if (!assign(other, 3 - stack)) return false;
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    int n, due = 1;
    cin >> n;
    conflicts.resize(n + 1);
    stack_of.resize(n + 1);
    vector<int> values(n);
    set<int> waiting, starts;  // a run is a stretch of waiting numbers known to share a stack
    for (int& x : values) {
        cin >> x;
        const auto above = next(waiting.insert(x).first);
        starts.insert({*waiting.begin(), x});
        if (above != waiting.end()) starts.insert(*above);
        for (; *starts.begin() < x; starts.erase(starts.begin())) {
            conflicts[x].push_back(*starts.begin());
            conflicts[*starts.begin()].push_back(x);
        }
        for (; waiting.erase(due); ++due) starts.erase(due);
    }
    for (const int x : values) {
        if (stack_of[x] == 0 && !assign(x, 1)) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
    }
    for (const int x : values) cout << stack_of[x] << ' ';
    cout << '\n';
}
