// Brute force: looks at the digits of every number in the range.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    long long a, b, count = 0;
    cin >> a >> b;
    toolkit::give_up_if(b - a > 200'000);
    for (long long number = a; number <= b; ++number) {
        const string digits = to_string(number);
        count += adjacent_find(digits.begin(), digits.end()) == digits.end();
    }
    cout << count << '\n';
}
