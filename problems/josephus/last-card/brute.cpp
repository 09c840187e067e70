// Brute force: plays the game with the deck in a queue. O(n), so every legal input is within reach.
#include <iostream>
#include <queue>

int main() {
    int cards;
    std::cin >> cards;
    std::queue<int> deck;
    for (int card = 1; card <= cards; ++card) deck.push(card);
    while (deck.size() > 1) {
        deck.pop();
        deck.push(deck.front());
        deck.pop();
    }
    std::cout << deck.front() << '\n';
}
