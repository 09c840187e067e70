// Digit Queries: skip whole blocks of equally long numbers, and then divide. O(log k) a question.
#include <bits/stdc++.h>
using namespace std;

char digit_at(long long position) {
    long long skip = position - 1, first = 1;
    int length = 1;
    while (skip >= 9 * first * length) {
        skip -= 9 * first * length;
        first *= 10;
        ++length;
    }
    return to_string(first + skip / length)[skip % length];
}

int main() {
    int q;
    cin >> q;
    while (q--) {
        long long k;
        cin >> k;
        cout << digit_at(k) << '\n';
    }
}
