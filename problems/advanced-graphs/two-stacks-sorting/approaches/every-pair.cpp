// Two-colours the whole conflict graph, testing each pair of positions for an edge. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> values(n), least_from(n + 1, n + 1), stack_of(n);
    for (int& value : values) cin >> value;
    for (int i = n - 1; i >= 0; --i) least_from[i] = min(least_from[i + 1], values[i]);
    for (int start = 0; start < n; ++start) {
        if (stack_of[start] != 0) continue;
        stack_of[start] = 1;
        for (vector<int> open{start}; !open.empty();) {
            const int at = open.back();
            open.pop_back();
            for (int to = 0; to < n; ++to) {
                const int i = min(at, to), j = max(at, to);
                if (values[i] >= values[j] || least_from[j] >= values[i]) continue;
                if (stack_of[to] == stack_of[at]) {
                    cout << "IMPOSSIBLE\n";
                    return 0;
                }
                if (stack_of[to] == 0) stack_of[to] = 3 - stack_of[at], open.push_back(to);
            }
        }
    }
    for (const int stack : stack_of) cout << stack << ' ';
    cout << '\n';
}
