#include <vector>

std::vector<int> solution(std::vector<int> numbers) {
    for (std::size_t i = 1; i < numbers.size(); i++) {
        int moving = numbers[i];
        std::size_t place = i;
        for (; place > 0 && numbers[place - 1] > moving; place--)
            numbers[place] = numbers[place - 1];
        numbers[place] = moving;
    }
    return numbers;
}
