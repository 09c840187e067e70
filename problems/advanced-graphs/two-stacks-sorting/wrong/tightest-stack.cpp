// Pushes each number onto the stack with the smallest top that is larger than it.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, due = 1;
    cin >> n;
    vector<int> stacks[2] = {{n + 2}, {n + 3}}, chosen;
    for (int x; cin >> x;) {
        int s = stacks[1].back() < stacks[0].back();
        if (stacks[s].back() < x) s ^= 1;
        if (stacks[s].back() < x) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
        stacks[s].push_back(x);
        chosen.push_back(s + 1);
        for (; stacks[0].back() == due || stacks[1].back() == due; ++due) {
            stacks[stacks[1].back() == due].pop_back();
        }
    }
    for (const int stack : chosen) cout << stack << ' ';
}
