// Finds the first number that ends at position k or later, by halving the range. O(log^2 k).
#include <bits/stdc++.h>
using namespace std;

// Every number has a units digit, those from 10 on have a tens digit too, and so on.
long long digits_up_to(long long number) {
    long long digits = 0;
    for (long long power = 1; power <= number; power *= 10) digits += number - power + 1;
    return digits;
}

int main() {
    int q;
    cin >> q;
    while (q--) {
        long long k, low = 1, high = 100'000'000'000'000'000;
        cin >> k;
        while (low < high) {
            const long long middle = (low + high) / 2;
            if (digits_up_to(middle) >= k) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        for (long long extra = digits_up_to(low) - k; extra > 0; --extra) low /= 10;
        cout << low % 10 << '\n';
    }
}
