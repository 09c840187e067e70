// Takes each edge, in the order of the input, if both ends are free.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, taken = 0;
    cin >> n;
    vector<bool> used(n + 1);
    for (int a, b; cin >> a >> b;) {
        if (used[a] || used[b]) continue;
        used[a] = used[b] = true;
        ++taken;
    }
    cout << taken << '\n';
}
