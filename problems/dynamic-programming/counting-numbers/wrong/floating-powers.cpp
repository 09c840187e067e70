// Takes the powers of 9 from pow, which rounds them to 53 bits.
#include <bits/stdc++.h>
using namespace std;

long long good_below(long long limit) {
    const string digits = "0" + to_string(limit);
    const int length = digits.size() - 1;
    long long count = 0;
    for (int k = 0; k < length && limit > 0; ++k) count += llround(pow(9, k));
    for (int i = 1; i <= length; ++i) {
        count += (digits[i] - '0' - (digits[i - 1] < digits[i])) * llround(pow(9, length - i));
        if (digits[i] == digits[i - 1]) break;
    }
    return count;
}

int main() {
    long long a, b;
    cin >> a >> b;
    cout << good_below(b + 1) - good_below(a) << '\n';
}
