// Maximum Subarray Sum: the best subarray that ends here extends the last one or starts anew. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    long long ending = 0, best = LLONG_MIN;
    while (n--) {
        long long x;
        cin >> x;
        ending = max(x, ending + x);
        best = max(best, ending);
    }
    cout << best << '\n';
}
