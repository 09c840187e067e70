// Brute force: calculates digit by digit as on paper, so nothing can overflow.
#include <bits/stdc++.h>
using namespace std;

void halve(string& number) {
    int rest = 0;
    for (char& digit : number) {
        rest = rest * 10 + (digit - '0');
        digit = '0' + rest / 2;
        rest %= 2;
    }
    if (number[0] == '0') number.erase(0, 1);
}

void triple_and_add_one(string& number) {
    int carry = 1;
    for (int i = number.size() - 1; i >= 0; --i) {
        carry += 3 * (number[i] - '0');
        number[i] = '0' + carry % 10;
        carry /= 10;
    }
    if (carry > 0) number = to_string(carry) + number;
}

int main() {
    string number;
    cin >> number;
    cout << number;
    while (number != "1") {
        if ((number.back() - '0') % 2 == 0) {
            halve(number);
        } else {
            triple_and_add_one(number);
        }
        cout << ' ' << number;
    }
    cout << '\n';
}
