// Too slow: runs Kadane's algorithm after each update. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int k; cin >> k;) {
        cin >> x[k - 1];
        long long ending_here = 0, best = 0;
        for (const int value : x) {
            ending_here = max(ending_here + value, 0LL);
            best = max(best, ending_here);
        }
        cout << best << '\n';
    }
}
