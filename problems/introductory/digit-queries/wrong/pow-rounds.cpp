// Adds to the result of pow, so the number is rounded to about 16 digits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int q;
    cin >> q;
    while (q--) {
        long long skip, length = 1;
        cin >> skip;
        --skip;
        for (long long numbers = 9; skip >= numbers * length; numbers *= 10)
            skip -= numbers * length++;
        const long long before = skip / length;
        const long long number = pow(10, length - 1) + before;
        cout << to_string(number)[skip % length] << '\n';
    }
}
