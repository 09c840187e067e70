// Brute force: tries every way of cutting, and remembers nothing. O(3^n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

long long x[14];

long long cheapest(long long* begin, long long* end) {
    if (end - begin == 1) return 0;
    long long best = LLONG_MAX;
    for (long long* cut = begin + 1; cut != end; ++cut) {
        best = min(best, cheapest(begin, cut) + cheapest(cut, end));
    }
    return accumulate(begin, end, best);
}

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 14);
    for (int i = 0; i < n; ++i) cin >> x[i];
    cout << cheapest(x, x + n) << '\n';
}
