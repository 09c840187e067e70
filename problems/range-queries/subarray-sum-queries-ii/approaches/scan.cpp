// Too slow: runs Kadane's algorithm on each range. O(n q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int a, b; cin >> a >> b;) {
        long long ending_here = 0, best = 0;
        for (int i = a - 1; i < b; ++i) {
            ending_here = max(ending_here + x[i], 0LL);
            best = max(best, ending_here);
        }
        cout << best << '\n';
    }
}
