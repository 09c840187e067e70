// Writing Numbers: the ones run out first, so search for the last number that they reach.
#include <bits/stdc++.h>
using namespace std;

// How many ones the numbers 0 to count - 1 hold.
long long ones_below(long long count) {
    long long ones = 0;
    for (long long place = 1; place < count; place *= 10) {
        const long long period = 10 * place;
        ones += count / period * place + clamp(count % period - place, 0LL, place);
    }
    return ones;
}

int main() {
    long long n;
    cin >> n;
    long long fits = 1, too_far = 1'000'000'000'000'000'000;
    while (too_far - fits > 1) {
        const long long middle = (fits + too_far) / 2;
        (ones_below(middle + 1) <= n ? fits : too_far) = middle;
    }
    cout << fits << '\n';
}
