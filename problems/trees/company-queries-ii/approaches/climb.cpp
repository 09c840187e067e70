// The larger number is not the answer, so it moves up one level, until the two meet. O(n q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> boss(n + 1);
    for (int v = 2; v <= n; ++v) cin >> boss[v];
    for (int a, b; cin >> a >> b;) {
        for (; a != b; a = boss[a]) {
            if (a < b) swap(a, b);
        }
        cout << a << '\n';
    }
}
