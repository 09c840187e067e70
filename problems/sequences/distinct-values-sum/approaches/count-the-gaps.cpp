// For each value, all subarrays but those that lie in a gap between its copies. O(n log n).
#include <bits/stdc++.h>
using namespace std;

long long subarrays(long long length) { return length * (length + 1) / 2; }

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    map<int, int> last;
    long long sum = 0;
    for (int i = 1; i <= n; ++i) {
        int x;
        cin >> x;
        sum -= subarrays(i - exchange(last[x], i) - 1);
    }
    for (const auto& [value, i] : last) sum += subarrays(n) - subarrays(n - i);
    cout << sum << '\n';
}
