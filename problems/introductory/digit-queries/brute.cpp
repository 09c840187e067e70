// Brute force: writes the string out as far as it is needed.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int q, written = 0;
    cin >> q;
    string digits;
    while (q--) {
        size_t k;
        cin >> k;
        toolkit::give_up_if(k > 1'000'000);
        while (digits.size() < k) digits += to_string(++written);
        cout << digits[k - 1] << '\n';
    }
}
