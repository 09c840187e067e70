// Reading Books: the larger of the total time and twice the longest book. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    long long total = 0, longest = 0;
    while (n--) {
        long long time;
        cin >> time;
        total += time;
        longest = max(longest, time);
    }
    cout << max(total, 2 * longest) << '\n';
}
