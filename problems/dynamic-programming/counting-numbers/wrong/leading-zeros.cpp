// Pads the shorter numbers with zeros, and applies the rule to those too.
#include <bits/stdc++.h>
using namespace std;

long long good_below(long long limit) {
    long long count = 0;
    char previous = ' ';
    bool good = true;
    for (const char digit : to_string(limit)) {
        count *= 9;
        if (good) count += digit - '0' - (previous != ' ' && previous < digit);
        good = good && digit != previous;
        previous = digit;
    }
    return count;
}

int main() {
    long long a, b;
    cin >> a >> b;
    cout << good_below(b + 1) - good_below(a) << '\n';
}
