// Keeps the last copy of each value in a hash table. O(n^2) when the values collide.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    unordered_map<int, long long> last;
    long long sum = 0;
    for (int i = 1; i <= n; ++i) {
        int x;
        cin >> x;
        sum += (i - (last.count(x) ? last[x] : 0)) * (n - i + 1);
        last[x] = i;
    }
    cout << sum << '\n';
}
